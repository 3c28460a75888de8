lib_sources += files('board.c', 'label.c', 'maze.c', 'page.c', 'room.c')
