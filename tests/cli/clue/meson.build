cli_tests += files('test_clue_check.py', 'test_clue_pipes.py', 'test_show.py')
cli_tests += files('test_grade.py')
cli_tests += files('test_generate.py')

# The child processes on which grade is built are also tested by themselves.
child_driver = executable(
  'child-driver',
  '../child/driver.c',
  dependencies: [common_dep, dependency('threads')],
)

test(
  'child',
  python,
  args: files('../child/test_child.py'),
  env: cli_env + {
    'PYTHONPATH': meson.current_source_dir() / '..',
    'CHILD_DRIVER': child_driver.full_path(),
  },
  depends: child_driver,
  suite: 'cli',
  timeout: 300,
)
