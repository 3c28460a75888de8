lib_sources += files(
  'advice.c',
  'extent.c',
  'grid.c',
  'option_values.c',
  'options.c',
  'parse.c',
  'rows.c',
)
