lib_sources += files(
  'board.c',
  'csv.c',
  'graph.c',
  'grid.c',
  'guess_passages.c',
  'parse.c',
  'routes.c',
  'settings.c',
  'walk.c',
  'words.c',
)

lib_sources += custom_target(
  'builtin_boards',
  input: ['builtin/default.txt', 'builtin/classic.txt'],
  output: 'builtin_boards.c',
  command: [python, files('builtin.py'), '@OUTPUT@', '@INPUT@'],
)
