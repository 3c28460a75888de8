#include "maze/solve/findings.h"

#include "core/macros.h"
#include "maze/solve/policy.h"

/* This bit, above those of the findings, marks a cell that a player can come to be on. */
enum { VISITABLE = 1 << FINDINGS };

static const char *const names[FINDINGS] = {
    "gold-out-of-reach", "exit-out-of-reach", "stranded", "dead-end", "junction",
};

/* Whether a player who is never on the cell `barred` can walk onto some other warp. */
static bool has_other_warp(const struct sweep *sweep, int barred)
{
    FOR_EACH_GOAL (goal, sweep) {
        for (int side = 0; side < DIRECTIONS && goal->armed && goal->cell != barred; side++) {
            int beside = goal->cell + maze_offset(sweep->maze, side);
            if (beside != barred && is_landing(sweep->maze->tiles[beside]))
                return true;
        }
    }
    return false;
}

/* The player can be wherever a walk from the start leads. With a random start, or a warp in reach,
 * that is any landing cell, except that a WARP2 on its own never lands on itself. */
static void mark_visitable(struct sweep *sweep, uint8_t *findings)
{
    const mzc_maze *maze = sweep->maze;
    FOR_EACH_GOAL (goal, sweep)
        goal->cost = goal->tile == MZC_TILE_START1 ? 0 : NOT_OFFERED;
    mzi_sweep(sweep, 0);

    const struct goal *warp = NULL;
    FOR_EACH_GOAL (goal, sweep)
        if (goal->armed && goal->choice != NO_GOAL)
            warp = goal;
    bool anywhere = warp || maze->counts[MZC_TILE_START2];
    for (size_t cell = 0, area = maze_area(maze); cell < area; cell++)
        findings[cell] =
            VISITABLE * (anywhere ? is_landing(maze->tiles[cell]) : way_found(sweep->ways[cell]));
    findings[maze->start] = VISITABLE;
    if (warp && warp->tile == MZC_TILE_WARP2 && !has_other_warp(sweep, warp->cell))
        findings[warp->cell] = 0;
}

static void arm_warp1(struct sweep *sweep, bool armed)
{
    FOR_EACH_GOAL (goal, sweep)
        if (goal->tile == MZC_TILE_WARP1)
            goal->armed = armed;
}

/* Needs the result of mzi_sweep_for_any_chance() in `sweep`. */
static unsigned findings_of(const struct sweep *sweep, const uint8_t *findings, int cell)
{
    const mzc_maze *maze = sweep->maze;
    int tile = maze->tiles[cell], open_sides = 0;
    unsigned around = 0, found = 0;
    for (int side = 0; side < DIRECTIONS; side++) {
        int beside = cell + maze_offset(maze, side);
        open_sides += maze->tiles[beside] != MZC_TILE_WALL;
        around |= findings[beside];
    }
    if (tile == MZC_TILE_EXIT)
        return around & VISITABLE ? 0 : MZC_FINDING_EXIT_OUT_OF_REACH;
    if (tile == MZC_TILE_GOLD && !(around & VISITABLE))
        found |= MZC_FINDING_GOLD_OUT_OF_REACH;
    if ((findings[cell] & VISITABLE) && !way_found(sweep->ways[cell]))
        found |= MZC_FINDING_STRANDED;
    return found | (open_sides == 1 ? MZC_FINDING_DEAD_END : 0) |
           (open_sides > 2 ? MZC_FINDING_JUNCTION : 0);
}

/* A player who can warp at all can use up every WARP1 before landing on any given cell, and using
 * one never gives a chance to a cell that had none. So a player can be stranded in just those cells
 * that have no chance when all are used. */
void mzi_list_findings(struct sweep *sweep, struct findings *findings)
{
    mark_visitable(sweep, findings->cells);
    arm_warp1(sweep, false);
    mzi_sweep_for_any_chance(sweep);
    arm_warp1(sweep, true);

    for (int cell = 0, area = (int)maze_area(sweep->maze); cell < area; cell++) {
        if (sweep->maze->tiles[cell] == MZC_TILE_WALL)
            continue;
        unsigned found = findings_of(sweep, findings->cells, cell);
        findings->cells[cell] |= (uint8_t)found;
        for (int bit = 0; bit < FINDINGS; bit++)
            findings->counts[bit] += found >> bit & 1;
    }
}

const char *mzc_maze_finding_name(mzc_maze_finding finding)
{
    return name_of_bit(names, FINDINGS, finding);
}
