/* Bounds on the best play, for mazes where the exact answer would take too long. */
#ifndef MZI_MAZE_BOUNDS_H
#define MZI_MAZE_BOUNDS_H

#include "maze/solve/policy.h"

/* A prospect, and how each of its figures relates to the true value. */
struct bounded_prospect {
    double chance, moves;
    mzc_bound chance_bound, moves_bound;
};

/* Sets `after` of each armed WARP1 to something that a player can be sure to achieve. */
void mzi_estimate_warp1(struct sweep *sweep, struct policy *scratch);

/* Turns the figures for the start into bounds, where they rest on those estimates (`estimated`) or
 * on a policy that was cut short. Every warp must be armed. */
void mzi_bound_start(struct sweep *sweep, bool estimated, struct bounded_prospect *start);

#endif
