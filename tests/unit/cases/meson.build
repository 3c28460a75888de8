unit_suites += {
  'cases-state': files('state_test.c'),
  'cases-reader': files('answers.c', 'reader_test.c'),
  'cases-comment': files('comment_test.c'),
  'cases-stream': files('answers.c', 'stream_test.c'),
  'cases-recovery': files('answers.c', 'recovery_test.c'),
}
