# These build the project again, apart from this build and its options.
test(
  'install',
  python,
  args: files('test_install.py'),
  env: test_env + {'PYTHONPATH': meson.current_source_dir() / '..' / 'cli'},
  suite: 'install',
  timeout: 600,
  priority: 1,
)
