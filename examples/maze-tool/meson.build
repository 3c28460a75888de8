programs += executable(
  'maze-tool',
  'check.c',
  'format.c',
  'main.c',
  dependencies: common_dep,
  install: true,
  install_rpath: program_rpath,
)

install_man('../../docs/man/maze-tool.1')
