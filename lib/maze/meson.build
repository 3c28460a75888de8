lib_sources += files(
  'format.c',
  'game.c',
  'glyphs.c',
  'maze.c', 'open.c',
)

subdir('parse')
subdir('import')
subdir('generate')
subdir('solve')
