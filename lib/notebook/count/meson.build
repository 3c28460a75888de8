lib_sources += files(
  'advise.c',
  'by_card.c',
  'by_player.c',
  'candidates.c',
  'count.c',
  'graph.c',
  'hands.c',
  'interner.c',
  'knowledge.c',
  'partial.c',
  'search.c',
  'subsets.c',
)
