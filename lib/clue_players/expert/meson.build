lib_sources += files(
  'accusation.c',
  'belief.c',
  'expert.c',
  'history.c',
  'mind.c',
  'movement.c',
  'reading.c',
  'suggestion.c',
)
