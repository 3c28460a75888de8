/* A breadth-first search from the exits gives each cell a parent, one step nearer to an exit.
 * Warps go on leaves of that forest, where they block no route. The start is the farthest cell. */
#include "maze/generate/furnish.h"

#include "maze/generate/farthest.h"

#include <stdlib.h>

/* A cell's entry in the forest is the side of its parent, plus FOUND, plus ONE_CHILD per child. */
enum { FOUND = 0x04, ONE_CHILD = 0x08 };

/* Further exits go in the third of the outer wall that is nearest to the first, so that the start
 * can be far from them all. */
enum { NEAR_DIVISOR = 3 };

struct furnisher {
    mzc_maze *maze;
    const mzc_maze_recipe *recipe;
    struct random *random;
    struct reporter *reporter;
    uint8_t *forest;
    int *order; /* the exits, then the passages by distance from them */
    int exits, found;
    int *pool; /* scratch space, as long as `order` */
};

static bool fits(const struct furnisher *furnisher, int64_t wanted, int room, const char *what)
{
    if (wanted > room)
        mzi_report(
            furnisher->reporter, MZC_CODE_DOES_NOT_FIT, NULL, NULL,
            "this %d x %d maze has room for %d %s, not %lld; ask for fewer, or a larger maze",
            furnisher->maze->rows, furnisher->maze->cols, room, what, (long long)wanted);
    return wanted <= room;
}

/* Where the walls are cannot be predicted, so nothing branches on them. All but floor counts as
 * found from the outset. Each neighbour is written past the end of `order`, which grows over it
 * only if it is new; the outer wall leaves room for that. */
static void grow_forest(struct furnisher *furnisher)
{
    const uint8_t *tiles = furnisher->maze->tiles;
    uint8_t *forest = furnisher->forest;
    int *order = furnisher->order, found = furnisher->exits, stride = furnisher->maze->stride;
    for (size_t cell = 0, area = maze_area(furnisher->maze); cell < area; cell++)
        forest[cell] = tiles[cell] == MZC_TILE_FLOOR ? 0 : FOUND;
    const int offsets[DIRECTIONS] = {-stride, 1, stride, -1};
    for (int taken = 0; taken < found; taken++) {
        int cell = order[taken], first_child = found;
        for (int side = 0; side < DIRECTIONS; side++) {
            int next = order[found] = cell - offsets[side], is_new = !forest[next];
            forest[next] |= (uint8_t)(is_new * (FOUND | side));
            found += is_new;
        }
        forest[cell] += (uint8_t)((found - first_child) * ONE_CHILD);
    }
    furnisher->found = found;
}

/* ---- Exits ---- */

/* Lists the cells of the outer wall beside a passage, and returns how many there are. */
static int list_outer_walls(const mzc_maze *maze, int passage, int *walls)
{
    mzc_cell at = maze_cell(maze, passage);
    const bool outer[DIRECTIONS] = {at.row == 1, at.col == maze->cols - 2, at.row == maze->rows - 2,
                                    at.col == 1};
    int count = 0;
    for (int side = 0; side < DIRECTIONS; side++)
        if (outer[side] && maze->tiles[passage + maze_offset(maze, side)] == MZC_TILE_WALL)
            walls[count++] = passage + maze_offset(maze, side);
    return count;
}

static bool add_further_exits(struct furnisher *furnisher)
{
    int further = furnisher->recipe->counts[MZC_TILE_EXIT] - 1, walls = 0;
    for (int i = furnisher->exits; i < furnisher->found; i++)
        walls += list_outer_walls(furnisher->maze, furnisher->order[i], &furnisher->pool[walls]);
    if (!fits(furnisher, further + 1, walls + 1, "exits"))
        return false;
    int near = walls / NEAR_DIVISOR > further ? walls / NEAR_DIVISOR : further;
    for (int i = 0; i < further; i++) {
        int exit = furnisher->order[furnisher->exits++] =
            pick_item(furnisher->random, furnisher->pool, i, near);
        furnisher->maze->tiles[exit] = MZC_TILE_EXIT;
    }
    grow_forest(furnisher);
    return true;
}

/* ---- Warps ---- */

/* A warp on the cell before an exit would shut that exit. */
static bool can_hold_warp(const struct furnisher *furnisher, int cell)
{
    int parent = cell + maze_offset(furnisher->maze, furnisher->forest[cell] % DIRECTIONS);
    return furnisher->forest[cell] < ONE_CHILD && furnisher->maze->tiles[parent] != MZC_TILE_EXIT;
}

/* Takes leaves at random. Only when they have run out does it go on with the cells that have become
 * leaves meanwhile, for a warp there hides the warps behind it. */
static bool add_warps(struct furnisher *furnisher)
{
    int once = furnisher->recipe->counts[MZC_TILE_WARP1], count = 0, placed = 0;
    int64_t wanted = (int64_t)once + furnisher->recipe->counts[MZC_TILE_WARP2];
    for (int i = furnisher->exits; i < furnisher->found && wanted > 0; i++)
        if (can_hold_warp(furnisher, furnisher->order[i]))
            furnisher->pool[count++] = furnisher->order[i];

    for (int layer_end = 0; placed < wanted && placed < count; placed++) {
        if (placed == layer_end)
            layer_end = count;
        int cell = pick_item(furnisher->random, furnisher->pool, placed, layer_end);
        int parent = cell + maze_offset(furnisher->maze, furnisher->forest[cell] % DIRECTIONS);
        furnisher->maze->tiles[cell] = placed < once ? MZC_TILE_WARP1 : MZC_TILE_WARP2;
        furnisher->forest[parent] -= ONE_CHILD;
        if (can_hold_warp(furnisher, parent))
            furnisher->pool[count++] = parent;
    }
    return fits(furnisher, wanted, placed, "warps");
}

/* ---- The start, and gold ---- */

static void add_start(struct furnisher *furnisher)
{
    int last = furnisher->found - 1;
    while (furnisher->maze->tiles[furnisher->order[last]] != MZC_TILE_FLOOR)
        last--;
    furnisher->maze->tiles[furnisher->order[last]] = (uint8_t)furnisher->recipe->start;
}

static void add_gold(struct furnisher *furnisher)
{
    int wanted = furnisher->recipe->counts[MZC_TILE_GOLD], count = 0;
    for (int i = furnisher->exits; i < furnisher->found && wanted > 0; i++)
        if (furnisher->maze->tiles[furnisher->order[i]] == MZC_TILE_FLOOR)
            furnisher->pool[count++] = furnisher->order[i];
    if (!fits(furnisher, wanted, count, "cells of gold"))
        return;
    for (int i = 0; i < wanted; i++)
        furnisher->maze->tiles[pick_item(furnisher->random, furnisher->pool, i, count)] =
            MZC_TILE_GOLD;
}

static mzc_status furnish_by_search(struct furnisher *furnisher, int exit)
{
    size_t area = maze_area(furnisher->maze);
    furnisher->forest = malloc(area);
    furnisher->order = malloc(area * sizeof *furnisher->order);
    furnisher->pool = malloc(area * sizeof *furnisher->pool);
    bool allocated = furnisher->forest && furnisher->order && furnisher->pool;
    if (allocated) {
        furnisher->order[furnisher->exits++] = exit;
        grow_forest(furnisher);
        if ((furnisher->recipe->counts[MZC_TILE_EXIT] == 1 || add_further_exits(furnisher)) &&
            add_warps(furnisher)) {
            add_start(furnisher);
            add_gold(furnisher);
        }
    }
    free(furnisher->forest);
    free(furnisher->order);
    free(furnisher->pool);
    return allocated ? mzi_reporter_status(furnisher->reporter) : MZC_ERR_MEMORY;
}

/* Whether there is only a start to place, in a tree whose steps from node to node are all equally
 * long. The farthest node is then the farthest cell, and the cells need no search. */
static bool needs_only_start(const mzc_maze_recipe *recipe)
{
    const int *counts = recipe->counts;
    return counts[MZC_TILE_EXIT] == 1 && !counts[MZC_TILE_GOLD] && !counts[MZC_TILE_WARP1] &&
           !counts[MZC_TILE_WARP2] && !recipe->braid && recipe->rows % 2 && recipe->cols % 2;
}

mzc_status mzi_furnish(mzc_maze *maze, struct lattice *lattice, const mzc_maze_recipe *recipe,
                       struct reporter *reporter)
{
    int walls[DIRECTIONS] = {0};
    list_outer_walls(maze, mzi_lattice_cell(lattice, maze, lattice->root), walls);
    maze->tiles[walls[0]] = MZC_TILE_EXIT;

    if (needs_only_start(recipe)) {
        if (lattice->farthest == UNKNOWN_NODE && !mzi_lattice_find_farthest(lattice))
            return MZC_ERR_MEMORY;
        maze->tiles[mzi_lattice_cell(lattice, maze, lattice->farthest)] = (uint8_t)recipe->start;
        return MZC_OK;
    }
    struct furnisher furnisher = {maze, recipe, &lattice->random, reporter, .exits = 0};
    return furnish_by_search(&furnisher, walls[0]);
}
