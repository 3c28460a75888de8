lib_sources += files(
  'probes_rooms.c',
  'probes_states.c',
  'probes_walks.c',
  'random_cases.c',
  'search.c',
  'slips.c',
  'trial.c',
  'twists_states.c',
  'twists_walks.c',
)
