lib_sources += files(
  'grid.c',
  'option_values.c',
  'options.c',
  'parse.c',
  'rows.c',
)
