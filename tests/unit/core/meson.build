unit_suites += {
  'core-common': files('common_test.c'),
  'core-report': files('report_test.c'),
  'core-text': files('text_test.c'),
}
