cli_tests += files('test_clue_check.py', 'test_clue_pipes.py', 'test_show.py')
cli_tests += files('test_grade.py', 'test_grade_class.py')
cli_tests += files('test_generate.py')
