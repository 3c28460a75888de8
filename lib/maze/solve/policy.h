/* The best play while a given set of WARP1 cells is armed. Walking onto one of them leaves that set
 * behind, so what comes after is not worked out here, but read from the goal's `after`. */
#ifndef MZI_MAZE_POLICY_H
#define MZI_MAZE_POLICY_H

#include "maze/solve/sweep.h"

/* The outcome of a policy, for a player who stands on each goal and for a random landing. */
struct policy {
    size_t most_rounds;        /* of improvement, for the caller to set */
    struct prospect *standing; /* an array for the caller to provide, like the goals */
    double total_chance;       /* over all landing cells */
    double total_moves;        /* over those where a win is certain */
    int uncertain;             /* how many are not */
    int winnable;              /* if there are any: how many cells have a chance at all */
    bool cut_short; /* set, and never cleared, when a better policy may have been missed */
};

/* Finds the best policy. `ways`, unless it is NULL, receives the first step from each cell. */
void mzi_find_policy(struct sweep *sweep, struct policy *policy, uint8_t *ways);

/* What lies ahead after a random landing anywhere but on the goal `except`, which may be NO_GOAL.
 */
struct prospect mzi_prospect_of_landing(const struct sweep *sweep, const struct policy *policy,
                                        int except);

/* Sweeps so that just the cells with any chance at all find a goal. */
void mzi_sweep_for_any_chance(struct sweep *sweep);

#endif
