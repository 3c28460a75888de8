clue_check_sources += files('generate.c')
