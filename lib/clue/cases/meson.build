lib_sources += files(
  'case.c',
  'comment.c',
  'grammar.c',
  'reader.c',
  'recovery.c',
)
