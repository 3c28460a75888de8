lib_sources += files(
  'array.c',
  'cells.c',
  'import.c',
  'layout.c',
  'marks.c',
  'plain.c',
  'sheet.c',
  'thin.c',
  'walls.c',
)
