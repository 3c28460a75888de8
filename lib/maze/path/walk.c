/* The shortest walk between two cells. It climbs the tree of the one, crosses the core, and goes
 * down the tree of the other. Any of the three parts can be empty. */
#include "core/macros.h"
#include "maze/path/crossing.h"

/* ---- The trees ---- */

static int head_of(const mzc_maze_finder *finder, int cell)
{
    return finder->links[cell] & LINK_PEELED ? finder->chains[finder->stretch_of[cell]].head : cell;
}

/* Climbs from both ends until they are on one chain, or both are in the core. The end whose head is
 * deeper cannot meet the other before it has passed that head. */
static void climb(const mzc_maze_finder *finder, struct walk *walk)
{
    int a = walk->from, b = walk->to;
    for (;;) {
        int head_a = head_of(finder, a), head_b = head_of(finder, b);
        if (head_a == head_b) {
            a = b = depth_of(finder, a) < depth_of(finder, b) ? a : b;
            break;
        }
        if (depth_of(finder, head_a) > depth_of(finder, head_b))
            a = parent_of(finder, head_a);
        else if (depth_of(finder, head_b) > 0)
            b = parent_of(finder, head_b);
        else
            break;
    }
    walk->from_top = a;
    walk->to_top = b;
    walk->up = depth_of(finder, walk->from) - depth_of(finder, a);
    walk->down = depth_of(finder, walk->to) - depth_of(finder, b);
}

/* ---- Walks ---- */

/* Lends the directions from a peeled cell to just past the head of its chain, and moves the cell
 * there. Returns how many they are, or `most` if that is less. */
static size_t climb_chain(const mzc_maze_finder *finder, int *cell, size_t most,
                          const uint8_t **out)
{
    struct chain chain = finder->chains[finder->stretch_of[*cell]];
    size_t below_head = finder->numbers[*cell] - finder->numbers[chain.head];
    *out = &finder->climbs[chain.place] - below_head;
    *cell = parent_of(finder, chain.head);
    return below_head < most ? below_head + 1 : most;
}

/* The way down is the climb from its end, taken backwards. */
static void write_steps(const mzc_maze_finder *finder, const struct walk *walk,
                        mzc_direction *steps, size_t capacity)
{
    const uint8_t *climbs;
    size_t at = 0, up = walk->up < capacity ? walk->up : capacity;
    for (int cell = walk->from; at < up;)
        for (size_t i = 0, count = climb_chain(finder, &cell, up - at, &climbs); i < count; i++)
            steps[at++] = climbs[i];

    if (walk->across > 0 && at < capacity)
        at += mzi_write_crossing(finder, walk, steps + at, capacity - at);

    size_t end = at + walk->down;
    for (int cell = walk->to; end > at && at < capacity;)
        for (size_t i = 0, count = climb_chain(finder, &cell, end - at, &climbs); i < count; i++)
            if (--end < capacity)
                steps[end] = (climbs[i] + 2U) % DIRECTIONS;
}

mzc_status mzc_maze_finder_steps(mzc_maze_finder *finder, mzc_cell from, mzc_cell to,
                                 mzc_direction *steps, size_t capacity, size_t *length)
{
    CLEAR_RESULT(length, 0);
    if (!finder || !length || (!steps && capacity > 0) || !maze_contains(finder->maze, from) ||
        !maze_contains(finder->maze, to))
        return MZC_ERR_ARGUMENT;
    const mzc_maze *maze = finder->maze;
    struct walk walk = {.from = maze_index(maze, from.row, from.col),
                        .to = maze_index(maze, to.row, to.col)};
    if (maze->tiles[walk.from] == MZC_TILE_WALL || maze->tiles[walk.to] == MZC_TILE_WALL)
        return MZC_ERR_STATE;
    climb(finder, &walk);
    if (is_in_the_way(finder, &walk, walk.from_top) ||
        (walk.from_top != walk.to_top && !mzi_cross_core(finder, &walk)))
        return MZC_ERR_STATE;
    write_steps(finder, &walk, steps, capacity);
    *length = walk.up + walk.across + walk.down;
    return MZC_OK;
}

mzc_status mzc_maze_finder_length(mzc_maze_finder *finder, mzc_cell from, mzc_cell to, size_t *out)
{
    return mzc_maze_finder_steps(finder, from, to, NULL, 0, out);
}
