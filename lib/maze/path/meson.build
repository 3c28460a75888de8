lib_sources += files('crossing.c', 'distances.c', 'finder.c', 'walk.c')
