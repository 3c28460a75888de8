/* The inside of an analysis, for the rest of the solver. */
#ifndef MZI_MAZE_ANALYSIS_H
#define MZI_MAZE_ANALYSIS_H

#include "maze/solve/bounds.h"
#include "maze/solve/findings.h"

struct mzc_maze_analysis {
    struct sweep sweep;
    struct policy policy;

    /* The prospect just after using a WARP1, for each set of used ones (as bits in the order of the
     * goals) and each member as the one used last. It is NULL where there are too many sets. */
    struct prospect *table;
    int warp1_count;

    uint8_t *plan; /* the first step from each cell, while the warps are armed as in `sweep` */

    struct bounded_prospect start;
    struct findings findings;
};

struct effort {
    bool every_set; /* whether each set of used WARP1 cells is solved, not estimated */
    size_t rounds;  /* how many times a policy may be improved */
};

/* As mzc_maze_analysis_new(), but the caller chooses how hard it tries. */
mzc_status mzi_analysis_new(const mzc_maze *maze, struct effort effort, mzc_maze_analysis **out);

#endif
