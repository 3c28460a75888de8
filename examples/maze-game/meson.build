tui_dep = []
if curses_dep.found()
  # The flags that ncursesw asks for would redefine _XOPEN_SOURCE, so just its headers are taken.
  curses_headers = curses_dep.get_variable(pkgconfig: 'includedir', default_value: '')
  tui_dep = declare_dependency(
    sources: files('draw.c', 'full_screen.c', 'keys.c', 'page.c', 'scene.c', 'screen.c'),
    compile_args: ['-DWITH_TUI'] + (curses_headers == '' ? [] : ['-I' + curses_headers]),
    dependencies: curses_dep.partial_dependency(link_args: true, links: true),
  )
endif

programs += executable(
  'maze-game',
  'bundled.c',
  'commands.c',
  'fresh_maze.c',
  'guide.c',
  'line_mode.c',
  'main.c',
  'palette.c',
  'pasted_path.c',
  'picture.c',
  'play.c',
  'session.c',
  'summary.c',
  copied_mazes,
  c_args: [
    '-DMAZES_FROM_BIN="@0@"'.format(bin_to_prefix / mazes_dir),
    '-DMAZES_INSTALLED="@0@"'.format(get_option('prefix') / mazes_dir),
  ],
  dependencies: [common_dep, tui_dep],
  install: true,
  install_rpath: program_rpath,
)

install_man('../../docs/man/maze-game.1')
