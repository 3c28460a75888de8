lib_sources += files(
  'conflicts.c',
  'deduce.c',
  'notebook.c',
  'setup.c',
)

subdir('count')
subdir('log')
subdir('sample')
