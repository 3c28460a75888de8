cli_tests += files('test_notebook_output.py', 'test_notebook_session.py')
