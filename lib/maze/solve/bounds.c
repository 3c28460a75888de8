/* With too many WARP1 cells to go through every set of them, each is valued by a way of playing
 * that works whichever others have been used. What a real player can achieve is a true bound. */
#include "maze/solve/bounds.h"

/* The product of many chances is kept above this, so that it does not underflow to "no chance". */
#define LEAST_CHANCE 1e-200

static bool is_armed_warp1(const struct goal *goal)
{
    return goal->tile == MZC_TILE_WARP1 && goal->armed;
}

/* Values each WARP1 as if the player then avoids all others. Returns whether that always wins. */
static bool estimate_by_avoiding(struct sweep *sweep, struct policy *policy)
{
    FOR_EACH_GOAL (goal, sweep)
        if (is_armed_warp1(goal))
            goal->after = (struct prospect){0, INFINITY};
    mzi_find_policy(sweep, policy, NULL);
    FOR_EACH_GOAL (goal, sweep)
        if (is_armed_warp1(goal))
            goal->after = mzi_prospect_of_landing(sweep, policy, (int)(goal - sweep->goals));
    return policy->uncertain == 0;
}

/* Values them as if the player takes them for floor, and starts again whenever one goes off. That
 * happens once for each at most, so the player has to get through that many landings. */
static struct prospect estimate_by_ignoring(struct sweep *sweep, struct policy *policy)
{
    FOR_EACH_GOAL (goal, sweep) {
        goal->was_armed = is_armed_warp1(goal);
        goal->armed = goal->armed && !goal->was_armed;
    }
    mzi_find_policy(sweep, policy, NULL);

    struct prospect all = {1, 0};
    bool possible = true;
    FOR_EACH_GOAL (goal, sweep) {
        if (!goal->was_armed)
            continue;
        struct prospect one = mzi_prospect_of_landing(sweep, policy, (int)(goal - sweep->goals));
        all = (struct prospect){all.chance * one.chance, all.moves + one.moves};
        possible = possible && one.chance > 0;
        goal->armed = true;
    }
    if (possible && all.chance < LEAST_CHANCE)
        all.chance = LEAST_CHANCE;
    return all;
}

void mzi_estimate_warp1(struct sweep *sweep, struct policy *scratch)
{
    if (estimate_by_avoiding(sweep, scratch))
        return;
    struct prospect ignoring = estimate_by_ignoring(sweep, scratch);
    FOR_EACH_GOAL (goal, sweep)
        if (is_armed_warp1(goal) &&
            (ignoring.moves < goal->after.moves || ignoring.chance > goal->after.chance))
            goal->after = ignoring;
}

/* No game is shorter than the walk to the nearest exit or warp. */
static double least_moves(struct sweep *sweep)
{
    FOR_EACH_GOAL (goal, sweep)
        goal->cost = goal->armed || goal->tile == MZC_TILE_EXIT ? 0 : NOT_OFFERED;
    mzi_sweep(sweep, 1);
    return sweep->maze->counts[MZC_TILE_START2] ? 1 : sweep->goals[sweep->start].steps;
}

void mzi_bound_start(struct sweep *sweep, bool estimated, struct bounded_prospect *start)
{
    if (start->chance == 0)
        return; /* an estimate is 0 only where the true chance is */
    double least = least_moves(sweep);
    if (!isinf(start->moves)) {
        start->moves_bound = start->moves > least ? MZC_AT_MOST : MZC_EXACT;
        return;
    }
    /* The player cannot do without a random landing, so a cell that reaches neither exit nor warp
     * rules out a certain win. Without one, and with estimates, the question is open. */
    start->chance_bound = MZC_AT_LEAST;
    if (sweep->reached == maze_landings(sweep->maze) && estimated) {
        start->moves = least;
        start->moves_bound = MZC_AT_LEAST;
    }
}
