lib_sources += files(
  'candidate.c',
  'mutant.c',
  'mutations_states.c',
  'mutations_walks.c',
  'random_cases.c',
  'scenarios_rooms.c',
  'scenarios_states.c',
  'scenarios_walks.c',
  'suite.c',
)
