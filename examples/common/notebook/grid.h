/* A notebook drawn as text: for each card, the chance that each player or the envelope holds it. */
#ifndef COMMON_NOTEBOOK_GRID_H
#define COMMON_NOTEBOOK_GRID_H

#include <mazeclue/notebook.h>

/* A number for each card and column, as in columns.h: a chance, or CHANCE_UNKNOWN for a blank. */
struct chances {
    double of[MZC_CLUE_MAX_CARDS][MZC_CLUE_MAX_SEATS + 1];
};

enum { CHANCE_UNKNOWN = -1 };

struct percentage {
    char text[16];
};

/* Writes a chance above 0 with 0 or 1 `decimals`. It never rounds to 0% or to 100%. */
struct percentage percentage_of(double chance, int decimals);

/* Prints the grid, in colour if `stream` is a terminal that wants it. The notebook's deals must
 * have been counted: mzc_clue_notebook_deals() gives MZC_OK. */
void grid_print(FILE *stream, const mzc_clue_notebook *notebook);

/* As grid_print(), but takes only the cards and the players from the notebook. */
void grid_print_chances(FILE *stream, const mzc_clue_notebook *notebook,
                        const struct chances *chances);

#endif
