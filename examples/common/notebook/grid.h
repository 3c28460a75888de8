/* The grid of cards against holders, for people. */
#ifndef COMMON_NOTEBOOK_GRID_H
#define COMMON_NOTEBOOK_GRID_H

#include <mazeclue/notebook.h>

struct percentage {
    char text[16];
};

/* A chance above 0, with 0 or 1 `decimals`. It never rounds to 0% or to 100%. */
struct percentage percentage_of(double chance, int decimals);

void grid_print(const mzc_clue_notebook *notebook);

#endif
