suite_support = files('../clue/fixtures.c', '../clue/model.c', 'cases.c')
unit_suites += {
  'suite': suite_support + files('suite_test.c'),
  'suite-mutants': suite_support + files('mutants_test.c', 'mutant_rules.c', 'mutant_walks.c'),
}
