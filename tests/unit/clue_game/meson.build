games = files('../clue/fixtures.c', 'games.c')

unit_suites += {
  'clue-game-api': games + files('api_test.c'),
  'clue-game-boards': games + files('boards_test.c'),
  'clue-game-copies': games + files('copies_test.c'),
  'clue-game-distances': games + files('distances_test.c'),
  'clue-game-expert': games + files('expert_test.c'),
  'clue-game-memory': games + files('memory_test.c'),
  'clue-game-pinned': games + files('pinned_test.c'),
  'clue-game-players': games + files('players_test.c'),
  'clue-game-records': games + files('records_test.c'),
  'clue-game-rules': games + files('model.c', 'rules_test.c'),
  'clue-game-secrecy': games + files('secrecy_test.c'),
  'clue-game-wording': games + files('wording_test.c'),
}
