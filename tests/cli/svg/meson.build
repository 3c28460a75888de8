cli_tests += files('test_paper.py', 'test_svg.py')
