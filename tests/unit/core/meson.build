unit_suites += {
  'core-common': files('common_test.c'),
}
