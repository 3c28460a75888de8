programs += executable(
  'clue-check',
  'main.c',
  'moves.c',
  'validate.c',
  dependencies: common_dep,
  install: true,
  install_rpath: program_rpath,
)

install_man('../../docs/man/clue-check.1')
