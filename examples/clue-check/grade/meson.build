clue_check_sources += files('grade.c')
