clue_check_sources += files('exam.c', 'grade.c', 'score.c')
