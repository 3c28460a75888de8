lib_sources += files('board.c', 'label.c', 'maze.c', 'move.c', 'page.c', 'room.c')
