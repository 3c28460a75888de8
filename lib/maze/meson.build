lib_sources += files(
  'format.c',
  'game.c',
  'glyphs.c',
  'grid.c',
  'maze.c',
  'options.c',
  'parse.c',
  'rows.c',
  'values.c',
)

subdir('generate')
subdir('solve')
