/* What a designer may want to know about each cell. */
#ifndef MZI_MAZE_FINDINGS_H
#define MZI_MAZE_FINDINGS_H

#include "maze/solve/sweep.h"

enum { FINDINGS = 5 };

struct findings {
    uint8_t *cells;          /* the mzc_maze_finding bits of each, and a private bit above them */
    size_t counts[FINDINGS]; /* how many cells have each bit */
};

/* Fills in findings that are all zero. Every warp is armed before and after. */
void mzi_list_findings(struct sweep *sweep, struct findings *findings);

#endif
