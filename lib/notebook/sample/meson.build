lib_sources += files('advice.c', 'draw.c', 'estimate.c', 'sample.c', 'swaps.c')
