lib_sources += files('log.c')
