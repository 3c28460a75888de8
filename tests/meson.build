test_data = meson.current_source_dir() / 'data'

# Without these, UBSan prints its finding and lets the test pass.
test_env = {
  'ASAN_OPTIONS': 'abort_on_error=1:detect_leaks=1',
  'TSAN_OPTIONS': 'halt_on_error=1',
  'UBSAN_OPTIONS': 'halt_on_error=1:abort_on_error=1:print_stacktrace=1',
  'PYTHONDONTWRITEBYTECODE': '1',
}

subdir('fuzz')
if fuzzing
  subdir_done()
endif

subdir('unit')
subdir('bench')
subdir('install')
if with_examples
  subdir('cli')
endif
