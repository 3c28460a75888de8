unit_suites += {
  'clue-board': files('board_test.c', 'fixtures.c'),
  'clue-model': files('fixtures.c', 'model.c', 'model_test.c'),
  'clue-play': files('fixtures.c', 'play_test.c'),
  'clue-verdict': files('fixtures.c', 'verdict_test.c'),
}
