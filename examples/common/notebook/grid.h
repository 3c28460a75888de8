/* A notebook drawn as text: for each card, the chance that each player or the envelope holds it. */
#ifndef COMMON_NOTEBOOK_GRID_H
#define COMMON_NOTEBOOK_GRID_H

#include <mazeclue/notebook.h>

struct percentage {
    char text[16];
};

/* Writes a chance above 0 with 0 or 1 `decimals`. It never rounds to 0% or to 100%. */
struct percentage percentage_of(double chance, int decimals);

/* Prints the grid, in colour if `stream` is a terminal that wants it. The notebook's deals must
 * have been counted: mzc_clue_notebook_deals() gives MZC_OK. */
void grid_print(FILE *stream, const mzc_clue_notebook *notebook);

#endif
