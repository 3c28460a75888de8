programs += executable(
  'clue-notebook',
  'edits.c',
  'findings.c',
  'game.c',
  'interview.c',
  'main.c',
  'messages.c',
  'progress.c',
  'session.c',
  'table.c',
  'tsv.c',
  'view.c',
  'yaml.c',
  dependencies: common_dep,
  install: true,
  install_rpath: program_rpath,
)

install_data('sample.log', install_dir: data_dir)
install_man('../../docs/man/clue-notebook.1')
