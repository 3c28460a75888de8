suite_support = files('../clue/fixtures.c', '../clue/model.c', 'cases.c')
unit_suites += {
  'suite': suite_support + files('suite_test.c'),
  'rulings': suite_support + files('rulings_test.c', 'readings.c'),
  'suite-mutants': suite_support + files('mutants_test.c', 'mutant_rules.c', 'mutant_walks.c'),
}
