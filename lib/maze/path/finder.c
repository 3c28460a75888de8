/* Makes a finder: links the cells, peels off the trees, and finds the corridors. */
#include "maze/path/finder.h"

#include "core/macros.h"

#include <stdlib.h>

/* Whether the links are one side, and nothing else. */
static bool is_dead_end(unsigned links)
{
    return links != 0 && links <= LINK_SIDES && (links & (links - 1)) == 0;
}

static void link_cells(mzc_maze_finder *finder, bool walls_only)
{
    const uint8_t *tiles = finder->maze->tiles;
    uint8_t *links = finder->links;
    int stride = finder->maze->stride, past = (int)maze_area(finder->maze) - stride;
    for (int cell = stride; cell < past; cell++) {
        int tile = tiles[cell];
        unsigned sides = (unsigned)((tiles[cell - stride] != MZC_TILE_WALL) << MZC_NORTH |
                                    (tiles[cell + 1] != MZC_TILE_WALL) << MZC_EAST |
                                    (tiles[cell + stride] != MZC_TILE_WALL) << MZC_SOUTH |
                                    (tiles[cell - 1] != MZC_TILE_WALL) << MZC_WEST);
        if ((is_warp(tile) || tile == MZC_TILE_EXIT) && !walls_only && !is_dead_end(sides))
            sides |= LINK_NO_THROUGH;
        links[cell] = (uint8_t)(sides * (tile != MZC_TILE_WALL));
    }
}

/* Lists the peeled cells in `lists`, and returns how many there are. A cell that no walk may pass
 * through is never peeled, so it can only be the root of a tree. */
static int peel(mzc_maze_finder *finder)
{
    uint8_t *links = finder->links;
    int count = 0;
    for (int first = 0, area = (int)maze_area(finder->maze); first < area; first++) {
        for (int cell = first; is_dead_end(links[cell]);) {
            unsigned side = links[cell];
            links[cell] |= LINK_PEELED;
            finder->lists[count++] = cell;
            cell += finder->offsets[side];
            links[cell] &= (uint8_t)~opposite_of(side);
        }
    }
    return count;
}

/* Going backwards through the peeled cells, each parent comes before its children. */
static void measure_trees(mzc_maze_finder *finder, int peeled)
{
    const int *cells = finder->lists;
    for (int place = peeled - 1, chain = -1; place >= 0; place--) {
        int cell = cells[place], parent = parent_of(finder, cell);
        if (chain < 0 || parent != cells[place + 1])
            finder->chains[++chain] = (struct chain){cell, place};
        finder->stretch_of[cell] = chain;
        finder->numbers[cell] = finder->numbers[parent] + 1;
        finder->climbs[place] = (uint8_t)direction_of(finder->links[cell] & LINK_SIDES);
    }
}

/* A leap costs about as much as this many steps, so a shorter stretch is not made a corridor. */
enum { SHORTEST_CORRIDOR = 4 };

/* Whether the links are two sides, and nothing else. */
static bool is_two_way(unsigned links)
{
    return links <= LINK_SIDES && is_dead_end(links & (links - 1));
}

/* Makes corridor `index` of what lies to one side of a cell, unless that is too short. */
static bool add_corridor(mzc_maze_finder *finder, int first, unsigned side, int index)
{
    int cell = first + finder->offsets[side], count = 0;
    for (; is_two_way(finder->links[cell]); cell += finder->offsets[side]) {
        finder->lists[count++] = cell;
        side = side_onwards(finder, cell, side);
    }
    if (count < SHORTEST_CORRIDOR)
        return false;
    finder->corridors[index] = (struct corridor){first ^ cell, count + 1};
    while (count-- > 0) {
        finder->links[finder->lists[count]] |= LINK_CORRIDOR;
        finder->stretch_of[finder->lists[count]] = index;
    }
    return true;
}

static void find_corridors(mzc_maze_finder *finder)
{
    for (int cell = 0, count = 0, area = (int)maze_area(finder->maze); cell < area; cell++) {
        unsigned links = finder->links[cell];
        if (!(links & (LINK_PEELED | LINK_CORRIDOR)) && !is_two_way(links))
            for (unsigned sides = links & LINK_SIDES; sides; sides &= sides - 1)
                count += add_corridor(finder, cell, sides & -sides, count);
    }
}

mzc_status mzc_maze_finder_new(const mzc_maze *maze, unsigned flags, mzc_maze_finder **out)
{
    CLEAR_RESULT(out, NULL);
    if (!maze || !out || (flags & ~MZC_MAZE_WALLS_ONLY))
        return MZC_ERR_ARGUMENT;
    mzc_maze_finder *finder = calloc(1, sizeof *finder);
    if (!finder)
        return MZC_ERR_MEMORY;
    finder->maze = mzi_maze_ref(maze);
    finder->open_cells = (size_t)maze_landings(maze) + maze->counts[MZC_TILE_EXIT];
    finder->links = calloc(maze_area(maze), sizeof *finder->links);
    finder->numbers = calloc(maze_area(maze), sizeof *finder->numbers);
    finder->stretch_of = malloc(maze_area(maze) * sizeof *finder->stretch_of);
    finder->chains = malloc(finder->open_cells * sizeof *finder->chains);
    finder->corridors =
        malloc((1 + finder->open_cells / SHORTEST_CORRIDOR) * sizeof *finder->corridors);
    finder->climbs = malloc(finder->open_cells * sizeof *finder->climbs);
    finder->lists = malloc(2 * finder->open_cells * sizeof *finder->lists);
    if (!finder->links || !finder->numbers || !finder->stretch_of || !finder->chains ||
        !finder->corridors || !finder->climbs || !finder->lists) {
        mzc_maze_finder_free(finder);
        return MZC_ERR_MEMORY;
    }
    for (int direction = 0; direction < DIRECTIONS; direction++)
        finder->offsets[1 << direction] = maze_offset(maze, direction);
    link_cells(finder, flags & MZC_MAZE_WALLS_ONLY);
    measure_trees(finder, peel(finder));
    find_corridors(finder);
    *out = finder;
    return MZC_OK;
}

void mzc_maze_finder_free(mzc_maze_finder *finder)
{
    if (!finder)
        return;
    mzc_maze_free(finder->maze);
    free(finder->links);
    free(finder->numbers);
    free(finder->stretch_of);
    free(finder->chains);
    free(finder->corridors);
    free(finder->climbs);
    free(finder->lists);
    free(finder);
}
