public_includes = include_directories('.')

install_headers(
  'mazeclue/clue.h',
  'mazeclue/common.h',
  'mazeclue/maze.h',
  'mazeclue/mazeclue.h',
  'mazeclue/notebook.h',
  subdir: 'mazeclue',
)
