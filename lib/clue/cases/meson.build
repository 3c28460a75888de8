lib_sources += files(
  'case.c',
  'grammar.c',
  'reader.c',
  'recovery.c',
)
