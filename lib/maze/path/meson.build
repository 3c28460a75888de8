lib_sources += files('distances.c', 'finder.c', 'walk.c')
