/* The best play while a given set of WARP1 cells is armed. Walking onto one of them leaves that set
 * behind, so what comes after is not worked out here, but read from the goal's `after`. */
#ifndef MZI_MAZE_POLICY_H
#define MZI_MAZE_POLICY_H

#include "maze/solve/sweep.h"

/* The outcome of a policy, for a player who stands on each goal and for a random landing. */
struct policy {
    size_t most_rounds;        /* the caller sets this limit on improvements */
    struct prospect *standing; /* the caller provides this, with an entry for each goal */
    double total_chance;       /* the sum over all landing cells */
    double total_moves;        /* the sum over the cells where a win is certain */
    int uncertain;             /* how many landing cells have no certain win */
    int winnable;              /* how many have any chance; set only if some are uncertain */
    bool cut_short; /* set, and never cleared, when a better policy may have been missed */
};

/* Finds the best policy. `ways`, unless it is NULL, receives the first step from each cell. */
void mzi_find_policy(struct sweep *sweep, struct policy *policy, uint8_t *ways);

/* The prospect after a random landing anywhere but on the goal `except`, which may be NO_GOAL. */
struct prospect mzi_prospect_of_landing(const struct sweep *sweep, const struct policy *policy,
                                        int except);

/* Sweeps so that just the cells with any chance at all find a goal. */
void mzi_sweep_for_any_chance(struct sweep *sweep);

#endif
