/* A search outwards from the exits gives every passage a way home, and those ways form a forest.
 * Warps go on its leaves, where they are in nobody's way, and the start on the last cell found. */
#include "maze/generate/furnish.h"

#include <stdlib.h>

/* A cell's entry in the forest: the side on which its parent is, then these. */
enum { FOUND = 0x04, ONE_CHILD = 0x08 };

/* Further exits go among this share of the outer wall that is nearest to the first, so that the
 * start can be far from them all. */
enum { NEAR_SHARE = 3 };

struct site {
    mzc_maze *maze;
    const mzc_maze_recipe *recipe;
    struct random *random;
    struct reporter *reporter;
    uint8_t *forest;
    int *order; /* the exits, then the passages by distance from them */
    int exits, found;
    int *pool; /* scratch space, as long as `order` */
};

static bool fits(const struct site *site, int64_t wanted, int room, const char *what)
{
    if (wanted > room)
        mzi_report(
            site->reporter, MZC_CODE_DOES_NOT_FIT, NULL, NULL,
            "this %d x %d maze has room for %d %s, not %lld; ask for fewer, or a larger maze",
            site->maze->rows, site->maze->cols, room, what, (long long)wanted);
    return wanted <= room;
}

static void grow_forest(struct site *site)
{
    const mzc_maze *maze = site->maze;
    memset(site->forest, 0, maze_area(maze));
    site->found = site->exits;
    for (int taken = 0; taken < site->found; taken++) {
        int cell = site->order[taken];
        for (int side = 0; side < DIRECTIONS; side++) {
            int next = cell - maze_offset(maze, side);
            if (maze->tiles[next] == MZC_TILE_FLOOR && !site->forest[next]) {
                site->forest[next] = (uint8_t)(FOUND | side);
                site->forest[cell] += ONE_CHILD;
                site->order[site->found++] = next;
            }
        }
    }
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

static bool add_further_exits(struct site *site)
{
    int further = site->recipe->counts[MZC_TILE_EXIT] - 1, walls = 0;
    for (int i = site->exits; i < site->found; i++)
        walls += list_outer_walls(site->maze, site->order[i], &site->pool[walls]);
    if (!fits(site, further + 1, walls + 1, "exits"))
        return false;
    int near = walls / NEAR_SHARE > further ? walls / NEAR_SHARE : further;
    for (int i = 0; i < further; i++) {
        int exit = site->order[site->exits++] = draw_item(site->random, site->pool, i, near);
        site->maze->tiles[exit] = MZC_TILE_EXIT;
    }
    grow_forest(site);
    return true;
}

/* ---- Warps ---- */

/* A warp on the cell before an exit would shut that exit. */
static bool can_hold_warp(const struct site *site, int cell)
{
    int parent = cell + maze_offset(site->maze, site->forest[cell] % DIRECTIONS);
    return site->forest[cell] < ONE_CHILD && site->maze->tiles[parent] != MZC_TILE_EXIT;
}

/* Takes leaves at random. Only when they have run out does it go on with the cells that have become
 * leaves meanwhile, for a warp there hides the warps behind it. */
static bool add_warps(struct site *site)
{
    int once = site->recipe->counts[MZC_TILE_WARP1], count = 0, placed = 0;
    int64_t wanted = (int64_t)once + site->recipe->counts[MZC_TILE_WARP2];
    for (int i = site->exits; i < site->found && wanted > 0; i++)
        if (can_hold_warp(site, site->order[i]))
            site->pool[count++] = site->order[i];

    for (int layer_end = 0; placed < wanted && placed < count; placed++) {
        if (placed == layer_end)
            layer_end = count;
        int cell = draw_item(site->random, site->pool, placed, layer_end);
        int parent = cell + maze_offset(site->maze, site->forest[cell] % DIRECTIONS);
        site->maze->tiles[cell] = placed < once ? MZC_TILE_WARP1 : MZC_TILE_WARP2;
        site->forest[parent] -= ONE_CHILD;
        if (can_hold_warp(site, parent))
            site->pool[count++] = parent;
    }
    return fits(site, wanted, placed, "warps");
}

/* ---- The start, and gold ---- */

static void add_start(struct site *site)
{
    int last = site->found - 1;
    while (site->maze->tiles[site->order[last]] != MZC_TILE_FLOOR)
        last--;
    site->maze->tiles[site->order[last]] = (uint8_t)site->recipe->start;
}

static void add_gold(struct site *site)
{
    int wanted = site->recipe->counts[MZC_TILE_GOLD], count = 0;
    for (int i = site->exits; i < site->found && wanted > 0; i++)
        if (site->maze->tiles[site->order[i]] == MZC_TILE_FLOOR)
            site->pool[count++] = site->order[i];
    if (!fits(site, wanted, count, "cells of gold"))
        return;
    for (int i = 0; i < wanted; i++)
        site->maze->tiles[draw_item(site->random, site->pool, i, count)] = MZC_TILE_GOLD;
}

static mzc_status furnish_by_search(struct site *site, int exit)
{
    size_t area = maze_area(site->maze);
    site->forest = malloc(area);
    site->order = malloc(area * sizeof *site->order);
    site->pool = malloc(area * sizeof *site->pool);
    bool allocated = site->forest && site->order && site->pool;
    if (allocated) {
        site->order[site->exits++] = exit;
        grow_forest(site);
        if ((site->recipe->counts[MZC_TILE_EXIT] == 1 || add_further_exits(site)) &&
            add_warps(site)) {
            add_start(site);
            add_gold(site);
        }
    }
    free(site->forest);
    free(site->order);
    free(site->pool);
    return allocated ? mzi_reporter_status(site->reporter) : MZC_ERR_MEMORY;
}

static bool is_plain(const mzc_maze_recipe *recipe)
{
    const int *counts = recipe->counts;
    return counts[MZC_TILE_EXIT] == 1 && !counts[MZC_TILE_GOLD] && !counts[MZC_TILE_WARP1] &&
           !counts[MZC_TILE_WARP2];
}

mzc_status mzi_furnish(mzc_maze *maze, struct lattice *lattice, const mzc_maze_recipe *recipe,
                       struct reporter *reporter)
{
    int walls[DIRECTIONS] = {0};
    list_outer_walls(maze, mzi_lattice_cell(lattice, maze, lattice->root), walls);
    maze->tiles[walls[0]] = MZC_TILE_EXIT;

    /* The search takes longer than the carving, and the start is all that it would be for. */
    if (is_plain(recipe) && lattice->farthest != UNKNOWN_NODE) {
        maze->tiles[mzi_lattice_cell(lattice, maze, lattice->farthest)] = (uint8_t)recipe->start;
        return MZC_OK;
    }
    struct site site = {maze, recipe, &lattice->random, reporter, .exits = 0};
    return furnish_by_search(&site, walls[0]);
}
