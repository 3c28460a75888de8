lib_sources += files(
  'board.c',
  'board_graph.c',
  'board_grid.c',
  'board_guess.c',
  'board_parse.c',
  'board_settings.c',
  'board_words.c',
  'explain.c',
  'failure.c',
  'move.c',
  'move_play.c',
  'notation.c',
  'possible.c',
  'routes.c',
  'scanner.c',
  'sentence.c',
  'state.c',
  'walk.c',
)

lib_sources += custom_target(
  'builtin_boards',
  input: ['boards/default.txt', 'boards/classic.txt'],
  output: 'builtin_boards.c',
  command: [python, files('builtin.py'), '@OUTPUT@', '@INPUT@'],
)

subdir('cases')
subdir('suite')
