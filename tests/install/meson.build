# test_install.py builds the project again, apart from this build and its options.
foreach name : ['install', 'dev']
  test(
    name,
    python,
    args: files('test_@0@.py'.format(name)),
    env: test_env + {'PYTHONPATH': meson.current_source_dir() / '..' / 'cli'},
    suite: 'install',
    timeout: 600,
    priority: 1,
  )
endforeach
