test(
  'layout',
  python,
  args: [files('test_layout.py')],
  env: test_env + {'PYTHONPATH': meson.project_source_root() / 'tests' / 'cli'},
  suite: 'layout',
)
