lib_sources += files(
  'notation.c',
  'scanner.c',
  'state.c',
  'state_check.c',
)

subdir('board')
subdir('move')
subdir('cases')
subdir('conformance')
