lib_sources += files(
  'analysis.c',
  'bounds.c',
  'check.c',
  'findings.c',
  'policy.c',
  'shortest.c',
  'sweep.c',
)
