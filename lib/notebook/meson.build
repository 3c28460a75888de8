lib_sources += files(
  'advise.c',
  'automaton.c',
  'conflicts.c',
  'count.c',
  'deduce.c',
  'interner.c',
  'knowledge.c',
  'notebook.c',
  'product.c',
  'subsets.c',
)

subdir('log')
