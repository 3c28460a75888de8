lib_sources += files(
  'array.c',
  'block.c',
  'cells.c',
  'import.c',
  'layout.c',
  'marks.c',
  'plain.c',
  'sheet.c',
  'survey.c',
  'thin.c',
  'walls.c',
)
