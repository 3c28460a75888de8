/* Finds what is wrong with a maze's grid. */
#ifndef MZI_MAZE_PARSE_GRID_H
#define MZI_MAZE_PARSE_GRID_H

#include "maze/parse/rows.h"

/* Reports on the rows and on all that follows them. Needs no memory for the cells. */
void mzi_check_grid(const struct rows *rows, struct reporter *reporter);

#endif
