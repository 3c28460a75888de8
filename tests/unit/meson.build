# Unit tests link a copy of the library of their own. That lets them reach internal functions, and
# lets support/allocations.c stand between the library and malloc().
counted_library = static_library(
  'counted',
  lib_sources,
  include_directories: [public_includes, private_includes],
  dependencies: lib_deps,
  c_args: [
    '-Dmalloc=counted_malloc',
    '-Dcalloc=counted_calloc',
    '-Drealloc=counted_realloc',
    '-Dfree=counted_free',
  ],
)

unit_includes = [include_directories('.'), public_includes, private_includes]
unit_args = [
  '-DTEST_DATA="@0@"'.format(test_data),
  '-DPROJECT_VERSION="@0@"'.format(meson.project_version()),
  '-DWITH_YAML=@0@'.format(yaml_dep.found().to_int()),
  # Check's macros do not pass these.
  cc.get_supported_arguments('-Wno-gnu-zero-variadic-macro-arguments', '-Wno-sign-conversion'),
]

unit_dep = declare_dependency(
  link_with: static_library(
    'support',
    'support/allocations.c',
    'support/main.c',
    'support/support.c',
    objects: counted_library.extract_all_objects(recursive: false),
    include_directories: unit_includes,
    c_args: unit_args,
    dependencies: check_dep,
  ),
  include_directories: unit_includes,
  compile_args: unit_args,
  dependencies: [check_dep, lib_deps, dependency('threads')],
)

# Each area adds its suites, as {name: sources}.
unit_suites = {'threads': files('threads_test.c')}
subdir('core')
subdir('maze')
subdir('notebook')
subdir('svg')
subdir('yaml')
subdir('clue')
subdir('cases')
subdir('conformance')
subdir('clue_game')

foreach name, sources : unit_suites
  test(
    name,
    executable('test-' + name, sources, dependencies: unit_dep),
    env: test_env,
    suite: name == 'threads' ? 'threads' : 'unit', # it would garble the counters of coverage
    timeout: 300,
  )
endforeach
