lib_sources += files('deck.c')
