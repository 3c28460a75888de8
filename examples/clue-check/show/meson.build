clue_check_sources += files('show.c')
