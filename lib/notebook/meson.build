lib_sources += files(
  'conflicts.c',
  'deduce.c',
  'notebook.c',
)

subdir('count')
subdir('log')
