/* Finds the best play. A goal is an exit or a warp that a player can head for, a policy is a choice
 * of goal for each cell, and a sweep is the search that makes those choices. A warp is armed while
 * it works, and a prospect is a chance to win with an expected number of moves.
 *
 * A used WARP1 never comes back, so each set of used ones is solved in turn, from the full set
 * down, with the results of the larger sets. */
#include "maze/solve/analysis.h"

#include "core/macros.h"
#include "maze/game.h"

#include <float.h>
#include <stdlib.h>

enum {
    MOST_EXACT_CELLS = 1 << 23,    /* over all sets: about a second's work */
    MOST_EXACT_WARPS = 14,         /* keeps the table small */
    ALWAYS_EXACT_WARPS = 2,        /* as cheap as finding bounds */
    MOST_IMPROVED_CELLS = 1 << 25, /* over all rounds; only huge mazes reach it */
};

static struct effort affordable_effort(const mzc_maze *maze)
{
    size_t warps = maze->counts[MZC_TILE_WARP1];
    bool every_set =
        warps <= ALWAYS_EXACT_WARPS ||
        (warps <= MOST_EXACT_WARPS && maze_area(maze) <= (size_t)MOST_EXACT_CELLS >> warps);
    return (struct effort){every_set, 1 + MOST_IMPROVED_CELLS / maze_area(maze)};
}

/* ---- Sets of used warps ---- */

static struct prospect *table_entry(const mzc_maze_analysis *analysis, unsigned used, int last)
{
    return &analysis->table[(size_t)used * (size_t)analysis->warp1_count + (size_t)last];
}

/* Arms each WARP1 that is not in `used`, and gives it its prospect from the table. */
static void arm_unused(mzc_maze_analysis *analysis, unsigned used)
{
    int bit = 0;
    FOR_EACH_GOAL (goal, &analysis->sweep) {
        if (goal->tile != MZC_TILE_WARP1)
            continue;
        goal->armed = !(used >> bit & 1);
        if (goal->armed)
            goal->after = *table_entry(analysis, used | 1U << bit, bit);
        bit++;
    }
}

static void fill_table(mzc_maze_analysis *analysis)
{
    struct sweep *sweep = &analysis->sweep;
    for (unsigned used = (1U << analysis->warp1_count) - 1; used > 0; used--) {
        arm_unused(analysis, used);
        mzi_find_policy(sweep, &analysis->policy, NULL);
        for (int goal = 0, bit = 0; goal < sweep->goal_count; goal++)
            if (sweep->goals[goal].tile == MZC_TILE_WARP1)
                *table_entry(analysis, used, bit++) =
                    mzi_prospect_of_landing(sweep, &analysis->policy, goal);
    }
}

static unsigned used_set(const struct sweep *sweep)
{
    unsigned used = 0, bit = 0;
    FOR_EACH_GOAL (goal, sweep)
        if (goal->tile == MZC_TILE_WARP1)
            used |= (unsigned)!goal->armed << bit++;
    return used;
}

/* Finds the best policy for the warps as they are armed now. */
static void make_plan(mzc_maze_analysis *analysis)
{
    if (analysis->table)
        arm_unused(analysis, used_set(&analysis->sweep));
    else
        mzi_estimate_warp1(&analysis->sweep, &analysis->policy);
    mzi_find_policy(&analysis->sweep, &analysis->policy, analysis->plan);
}

/* ---- The analysis ---- */

static bool allocate(mzc_maze_analysis *analysis, const mzc_maze *maze, struct effort effort)
{
    analysis->policy.standing = calloc((size_t)analysis->sweep.goal_count, sizeof(struct prospect));
    analysis->plan = malloc(maze_area(maze));
    analysis->findings.cells = calloc(maze_area(maze), 1);
    analysis->policy.most_rounds = effort.rounds;
    if (effort.every_set) {
        size_t warps = maze->counts[MZC_TILE_WARP1];
        analysis->warp1_count = (int)warps;
        analysis->table = calloc((warps << warps) + 1, sizeof *analysis->table);
        if (!analysis->table)
            return false;
    }
    return analysis->policy.standing && analysis->plan && analysis->findings.cells;
}

static mzc_status analyse(mzc_maze_analysis *analysis, const mzc_maze *maze, struct effort effort)
{
    struct sweep *sweep = &analysis->sweep;
    mzc_status status = mzi_sweep_open(sweep, maze);
    if (status != MZC_OK)
        return status;
    if (!allocate(analysis, maze, effort))
        return MZC_ERR_MEMORY;

    mzi_list_findings(sweep, &analysis->findings);
    if (analysis->table) {
        fill_table(analysis);
        arm_unused(analysis, 0);
    }
    make_plan(analysis);
    struct prospect start = maze->counts[MZC_TILE_START2]
                                ? mzi_prospect_of_landing(sweep, &analysis->policy, NO_GOAL)
                                : analysis->policy.standing[sweep->start];
    if (isinf(start.moves) && start.chance > 1 - DBL_EPSILON)
        start.chance = 1 - DBL_EPSILON; /* rounding must not make it certain */
    analysis->start = (struct bounded_prospect){start.chance, start.moves, MZC_EXACT, MZC_EXACT};
    if (!analysis->table || analysis->policy.cut_short)
        mzi_bound_start(sweep, !analysis->table, &analysis->start);
    return sweep->out_of_memory ? MZC_ERR_MEMORY : MZC_OK;
}

mzc_status mzi_analysis_new(const mzc_maze *maze, struct effort effort, mzc_maze_analysis **out)
{
    mzc_maze_analysis *analysis = calloc(1, sizeof *analysis);
    mzc_status status = analysis ? analyse(analysis, maze, effort) : MZC_ERR_MEMORY;
    if (status == MZC_OK)
        *out = analysis;
    else
        mzc_maze_analysis_free(analysis);
    return status;
}

mzc_status mzc_maze_analysis_new(const mzc_maze *maze, mzc_maze_analysis **out)
{
    CLEAR_RESULT(out, NULL);
    return maze && out ? mzi_analysis_new(maze, affordable_effort(maze), out) : MZC_ERR_ARGUMENT;
}

void mzc_maze_analysis_free(mzc_maze_analysis *analysis)
{
    if (!analysis)
        return;
    mzi_sweep_close(&analysis->sweep);
    free(analysis->policy.standing);
    free(analysis->table);
    free(analysis->plan);
    free(analysis->findings.cells);
    free(analysis);
}

const char *mzc_bound_name(mzc_bound bound)
{
    static const char *const names[] = {
        [MZC_EXACT] = "exact",
        [MZC_AT_LEAST] = "at-least",
        [MZC_AT_MOST] = "at-most",
    };
    return NAME_IN(names, bound);
}

static bool can_answer(const mzc_maze_analysis *analysis, mzc_bound *bound, double *out)
{
    CLEAR_RESULT(bound, 0);
    CLEAR_RESULT(out, 0);
    return analysis && bound && out;
}

mzc_status mzc_maze_analysis_win_chance(const mzc_maze_analysis *analysis, mzc_bound *bound,
                                        double *out)
{
    if (!can_answer(analysis, bound, out))
        return MZC_ERR_ARGUMENT;
    *bound = analysis->start.chance_bound;
    *out = analysis->start.chance;
    return MZC_OK;
}

mzc_status mzc_maze_analysis_expected_moves(const mzc_maze_analysis *analysis, mzc_bound *bound,
                                            double *out)
{
    if (!can_answer(analysis, bound, out))
        return MZC_ERR_ARGUMENT;
    *bound = analysis->start.moves_bound;
    *out = analysis->start.moves;
    return MZC_OK;
}

size_t mzc_maze_analysis_count(const mzc_maze_analysis *analysis, mzc_maze_finding finding)
{
    for (int bit = 0; analysis && bit < FINDINGS; bit++)
        if ((unsigned)finding == 1U << bit)
            return analysis->findings.counts[bit];
    return 0;
}

mzc_status mzc_maze_analysis_findings_at(const mzc_maze_analysis *analysis, mzc_cell cell,
                                         unsigned *out)
{
    CLEAR_RESULT(out, 0);
    if (!analysis || !out || !maze_contains(analysis->sweep.maze, cell))
        return MZC_ERR_ARGUMENT;
    int index = maze_index(analysis->sweep.maze, cell.row, cell.col);
    *out = analysis->findings.cells[index] % (1U << FINDINGS);
    return MZC_OK;
}

/* ---- Hints ---- */

/* Arms the warps as they are in the game, and says whether that changed anything. */
static bool follow_game(struct sweep *sweep, const mzc_maze_game *game)
{
    bool changed = false;
    FOR_EACH_GOAL (goal, sweep) {
        if (goal->tile == MZC_TILE_WARP1 && goal->armed != is_warp(game_tile(game, goal->cell))) {
            goal->armed = !goal->armed;
            changed = true;
        }
    }
    return changed;
}

mzc_status mzc_maze_analysis_hint(mzc_maze_analysis *analysis, const mzc_maze_game *game,
                                  mzc_direction *out)
{
    CLEAR_RESULT(out, 0);
    if (!analysis || !game || !out || game->maze != analysis->sweep.maze)
        return MZC_ERR_ARGUMENT;
    if (game->outcome != MZC_MAZE_PLAYING)
        return MZC_ERR_STATE;

    struct sweep *sweep = &analysis->sweep;
    if (follow_game(sweep, game) || sweep->out_of_memory) {
        sweep->out_of_memory = false;
        make_plan(analysis);
    }
    if (sweep->out_of_memory)
        return MZC_ERR_MEMORY;
    if (!way_found(analysis->plan[game->at]))
        return MZC_ERR_STATE;
    *out = way_direction(analysis->plan[game->at]);
    return MZC_OK;
}
