lib_sources += files(
  'format.c',
  'game.c',
  'glyphs.c',
  'maze.c',
)

subdir('parse')
subdir('generate')
subdir('solve')
