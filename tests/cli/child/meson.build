child_driver = executable(
  'child-driver',
  'driver.c',
  dependencies: [common_dep, dependency('threads')],
)

test(
  'child',
  python,
  args: files('test_child.py'),
  env: cli_env + {
    'PYTHONPATH': meson.current_source_dir() / '..',
    'CHILD_DRIVER': child_driver.full_path(),
  },
  depends: child_driver,
  suite: 'cli',
  timeout: 300,
)
