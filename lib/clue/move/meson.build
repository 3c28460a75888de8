lib_sources += files(
  'blockers.c',
  'distance.c',
  'explain.c',
  'move.c',
  'play.c',
  'rulings.c',
  'sentence.c',
)
