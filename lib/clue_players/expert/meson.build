lib_sources += files(
  'accusation.c',
  'belief.c',
  'expert.c',
  'history.c',
  'likelihood.c',
  'mind.c',
  'movement.c',
  'suggestion.c',
)
