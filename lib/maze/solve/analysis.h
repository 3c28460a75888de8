/* The inside of an analysis, for the rest of the solver. */
#ifndef MZI_MAZE_ANALYSIS_H
#define MZI_MAZE_ANALYSIS_H

#include "maze/solve/policy.h"

enum { FINDINGS = 5 };

struct mzc_maze_analysis {
    struct sweep sweep;
    struct policy policy;

    /* For each set of used WARP1 cells, as bits in the order of the goals, and each cell in the
     * set: what lies ahead on using that one last. NULL where there are too many sets. */
    struct prospect *table;
    int once_warps;

    uint8_t *plan; /* the first step from each cell, while the warps are armed as in `sweep` */

    struct prospect start;
    mzc_bound chance_bound, moves_bound;

    uint8_t *findings; /* for each cell */
    size_t finding_counts[FINDINGS];
};

struct effort {
    bool every_set; /* of used WARP1 cells is solved, rather than estimated */
    size_t rounds;  /* in which a policy may be improved */
};

/* As mzc_maze_analysis_new(), but the caller chooses how hard it tries. */
mzc_status mzi_analysis_new(const mzc_maze *maze, struct effort effort, mzc_maze_analysis **out);

/* Sets `after` of each armed WARP1 to something that a player can be sure to achieve. */
void mzi_estimate_warp1(struct sweep *sweep, struct policy *scratch);

/* Says how far `start` can be trusted if it rests on those estimates, or on a policy that was cut
 * short. Every warp is armed. */
void mzi_qualify_start(mzc_maze_analysis *analysis);

/* Fills in the findings. Every warp is armed before and after. */
void mzi_survey_findings(mzc_maze_analysis *analysis);

#endif
