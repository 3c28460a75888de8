lib_sources += files('header.c', 'protocol.c', 'read.c', 'words.c', 'write.c')
