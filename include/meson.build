public_includes = include_directories('.')

# The man page mazeclue(3) is made from these headers, in this order.
headers = files(
  'mazeclue/common.h',
  'mazeclue/maze.h',
  'mazeclue/clue.h',
  'mazeclue/notebook.h',
  'mazeclue/clue_game.h',
  'mazeclue/clue_bot.h',
  'mazeclue/export.h',
)

install_headers(headers, 'mazeclue/mazeclue.h', subdir: 'mazeclue')

if with_docs
  custom_target(
    input: headers,
    output: 'mazeclue.3',
    command: [python, files('../docs/man/reference.py'), '@OUTPUT@', '@INPUT@'],
    install: true,
    install_dir: get_option('mandir') / 'man3',
  )
endif
