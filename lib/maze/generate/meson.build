lib_sources += files(
  'carve.c',
  'farthest.c',
  'furnish.c',
  'generate.c',
  'lattice.c',
  'recipe.c',
)
