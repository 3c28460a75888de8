unit_suites += {'notebook-api': files('api_test.c')}
unit_suites += {'notebook-model': files('games.c', 'model.c', 'model_test.c')}
