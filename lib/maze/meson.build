lib_sources += files(
  'corridor.c',
  'format.c',
  'from_data.c',
  'game.c',
  'glyphs.c',
  'maze.c',
  'open.c',
)

subdir('parse')
subdir('import')
subdir('generate')
subdir('path')
subdir('solve')
subdir('view')
