cli_tests += files('test_svg.py')
