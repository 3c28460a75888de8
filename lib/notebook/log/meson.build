lib_sources += files(
  'add_line.c',
  'draft.c',
  'facts.c',
  'format.c',
  'hand_sizes.c',
  'header.c',
  'keyword.c',
  'log.c',
  'lookup.c',
  'names.c',
  'parse.c',
  'statement.c',
)
