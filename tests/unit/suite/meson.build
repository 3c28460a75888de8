suite_support = files('../clue/fixtures.c', '../clue/model.c', 'cases.c')
unit_suites += {
  'suite': suite_support + files('suite_test.c'),
  'suite-mistakes': suite_support + files('mistakes_test.c', 'wrong_rules.c', 'wrong_walks.c'),
}
