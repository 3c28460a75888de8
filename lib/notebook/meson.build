lib_sources += files(
  'chances.c',
  'conflicts.c',
  'deduce.c',
  'notebook.c',
  'setup.c',
)

subdir('count')
subdir('log')
subdir('sample')
