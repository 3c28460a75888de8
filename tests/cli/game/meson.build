cli_tests += files('test_match.py', 'test_outside_bots.py', 'test_replay.py')
