unit_suites += {'svg': files('../clue/fixtures.c', 'svg_test.c'), 'svg-paper': files('paper_test.c')}
