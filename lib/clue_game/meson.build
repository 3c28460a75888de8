lib_sources += files(
  'actions.c',
  'chance.c',
  'facts.c',
  'game.c',
  'heading.c',
  'legality.c',
  'names.c',
  'position.c',
  'prose.c',
  'referee.c',
  'seat_notebook.c',
  'seat_view.c',
  'setup.c',
  'view.c',
)

subdir('record')
