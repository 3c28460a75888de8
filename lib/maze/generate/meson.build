lib_sources += files(
  'carve.c',
  'furnish.c',
  'generate.c',
  'lattice.c',
  'recipe.c',
)
