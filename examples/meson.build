# Outside /usr, the installed programs find the library by its place relative to their own.
program_rpath = ''
bin_to_prefix = ''
foreach _ : get_option('bindir').split('/')
  bin_to_prefix += '../'
endforeach
if get_option('prefix') != '/usr' and get_option('default_library') != 'static'
  program_rpath = '$ORIGIN' / bin_to_prefix / get_option('libdir')
endif

programs = []
subdir('common')
subdir('hello')
subdir('mazes')
subdir('maze-game')
subdir('maze-tool')
subdir('clue-check')
subdir('clue-notebook')
