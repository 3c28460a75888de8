clue_check_sources += files(
  'child.c',
  'exam.c',
  'grade.c',
  'keeper.c',
  'score.c',
)
