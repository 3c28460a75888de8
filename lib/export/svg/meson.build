lib_sources += files(
  'board.c',
  'floor_plan.c',
  'label.c',
  'maze.c',
  'move.c',
  'page.c',
  'paper.c',
  'pen.c',
  'room.c',
)
