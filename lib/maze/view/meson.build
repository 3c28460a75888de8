lib_sources += files('sight.c', 'view.c')
