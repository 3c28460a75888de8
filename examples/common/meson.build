common_includes = include_directories('..')

common_dep = declare_dependency(
  link_with: static_library(
    'common',
    'cli.c',
    'diagnostics.c',
    'export.c',
    'input.c',
    'maze_file.c',
    'system.c',
    'terminal.c',
    include_directories: common_includes,
    dependencies: mazeclue_dep,
  ),
  include_directories: common_includes,
  dependencies: mazeclue_dep,
)
