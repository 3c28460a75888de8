project(
  'libmazeclue',
  'c',
  version: '0.2.0',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')

add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-D_FILE_OFFSET_BITS=64',
  cc.get_supported_arguments(
    '-Wcast-qual',
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

maths_dep = cc.find_library('m', required: false)
yaml_dep = dependency('yaml-0.1', version: '>= 0.2.2', required: get_option('yaml'))
python = find_program('python3')
data_dir = get_option('datadir') / 'mazeclue'

# A project that takes this one as a subproject gets the library alone, unless it asks for more.
with_examples = get_option('examples').disable_auto_if(meson.is_subproject()).allowed()
curses_dep = dependency('ncursesw', required: get_option('tui').disable_auto_if(not with_examples))
if curses_dep.found()
  # The flags that ncursesw asks for would redefine _XOPEN_SOURCE, so just its headers are taken.
  curses_headers = curses_dep.get_variable(pkgconfig: 'includedir', default_value: '')
  curses_dep = declare_dependency(
    compile_args: curses_headers == '' ? [] : ['-I' + curses_headers],
    dependencies: curses_dep.partial_dependency(link_args: true, links: true),
  )
endif
check_dep = dependency(
  'check',
  version: '>= 0.13',
  required: get_option('tests').disable_auto_if(meson.is_subproject()),
)

subdir('include')
subdir('lib')
if with_examples
  subdir('examples')
endif
if check_dep.found()
  subdir('tests')
endif

install_subdir(
  'docs',
  exclude_directories: 'man',
  install_dir: get_option('datadir') / 'doc' / meson.project_name(),
  strip_directory: true,
)

summary(
  {
    'YAML export': yaml_dep.found(),
    'programs': with_examples,
    'full-screen play': curses_dep.found(),
    'tests': check_dep.found(),
  },
  bool_yn: true,
)
