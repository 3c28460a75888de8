lib_sources += files(
  'blockers.c',
  'explain.c',
  'move.c',
  'play.c',
  'sentence.c',
)
