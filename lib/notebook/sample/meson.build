lib_sources += files('draw.c', 'estimate.c', 'sample.c', 'swaps.c')
