/* The shortest walk between two cells. It climbs the tree of the one, crosses the core, and goes
 * down the tree of the other. Any of the three parts can be empty. */
#include "core/macros.h"
#include "maze/path/finder.h"

#include <stdlib.h>

struct walk {
    int from, to;
    int from_top, to_top; /* where the climb ends, and where the way down begins */
    size_t up, across, down;
    uint32_t first_round; /* of the search of the core */
};

/* ---- The trees ---- */

static int head_of(const mzc_maze_finder *finder, int cell)
{
    return finder->links[cell] & LINK_PEELED ? finder->chains[finder->chain_of[cell]].head : cell;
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

static bool is_in_the_way(const mzc_maze_finder *finder, const struct walk *walk, int cell)
{
    return (finder->links[cell] & LINK_NO_THROUGH) && cell != walk->from && cell != walk->to;
}

/* ---- The core ---- */

/* The search is A*, with the distance in rows and columns as its estimate. A step towards the goal
 * leaves a walk's estimated length as it is, and any other adds 2. So it needs no heap: it goes in
 * rounds, with a stack for this round and one for the next. A stack also follows one walk as far as
 * it can, which finds the way across open ground at once.
 *
 * Each search numbers its rounds on from the last one's. That tells its marks from older ones, and
 * so nothing has to be cleared. It runs backwards, so that the steps can be read off forwards. */

struct goal {
    int stride, row_start, col;
};

static struct goal goal_at(const mzc_maze_finder *finder, int cell)
{
    int stride = finder->maze->stride;
    return (struct goal){stride, cell - cell % stride, cell % stride};
}

static unsigned sides_towards(struct goal goal, int cell)
{
    int col = cell % goal.stride;
    return (unsigned)((cell - col > goal.row_start) << MZC_NORTH | (col < goal.col) << MZC_EAST |
                      (cell - col < goal.row_start) << MZC_SOUTH | (col > goal.col) << MZC_WEST);
}

/* A search takes fewer rounds than there are open cells. */
static uint32_t begin_rounds(mzc_maze_finder *finder)
{
    if (finder->round > UINT32_MAX - 2 * finder->open_cells) {
        for (size_t cell = 0; cell < maze_area(finder->maze); cell++)
            finder->numbers[cell] = depth_of(finder, (int)cell);
        finder->round = 0;
    }
    return finder->round + 1;
}

struct stack {
    int *bottom, *top;
};

/* The sides of a cell whose neighbours have no mark from round `first` on. Asking all four at once
 * saves a mispredicted branch for each. */
static unsigned unmarked_sides(const uint32_t *marks, int stride, uint32_t first)
{
    return (unsigned)((marks[-stride] < first) << MZC_NORTH | (marks[1] < first) << MZC_EAST |
                      (marks[stride] < first) << MZC_SOUTH | (marks[-1] < first) << MZC_WEST);
}

/* Marks and stacks the neighbours that this search has not reached as early. */
static void spread(mzc_maze_finder *finder, int cell, struct goal goal, uint32_t first,
                   struct stack *now, struct stack *later)
{
    uint32_t *marks = finder->numbers, round = marks[cell];
    unsigned sides = finder->links[cell] & LINK_SIDES, towards = sides & sides_towards(goal, cell);
    unsigned away = sides & ~towards & unmarked_sides(&marks[cell], goal.stride, first);
    for (; away; away &= away - 1) {
        int next = cell + finder->offsets[away & -away];
        marks[next] = round + 1;
        *later->top++ = next;
    }
    for (; towards; towards &= towards - 1) {
        int next = cell + finder->offsets[towards & -towards];
        if (marks[next] < first || marks[next] > round) {
            marks[next] = round;
            *now->top++ = next;
        }
    }
}

/* Returns whether it has found `from_top`. */
static bool search_core(mzc_maze_finder *finder, struct walk *walk)
{
    struct goal goal = goal_at(finder, walk->from_top);
    int *second_list = finder->lists + finder->open_cells;
    struct stack now = {finder->lists, finder->lists}, later = {second_list, second_list};
    uint32_t first = walk->first_round = begin_rounds(finder);
    finder->numbers[walk->to_top] = first;
    *now.top++ = walk->to_top;
    for (uint32_t round = first; now.top > now.bottom; round++) {
        finder->round = round + 1;
        while (now.top > now.bottom) {
            int cell = *--now.top;
            if (cell == walk->from_top)
                return true;
            if (finder->numbers[cell] == round && !is_in_the_way(finder, walk, cell))
                spread(finder, cell, goal, first, &now, &later);
        }
        struct stack emptied = now;
        now = later;
        later = emptied;
    }
    return false;
}

static bool cross_core(mzc_maze_finder *finder, struct walk *walk)
{
    if (!(finder->links[walk->from_top] & LINK_SIDES) || !search_core(finder, walk))
        return false;
    mzc_cell a = maze_cell(finder->maze, walk->from_top), b = maze_cell(finder->maze, walk->to_top);
    size_t detours = finder->numbers[walk->from_top] - walk->first_round;
    walk->across = (size_t)(abs(a.row - b.row) + abs(a.col - b.col)) + 2 * detours;
    return true;
}

/* The side from which the search can have come to a cell. */
static unsigned side_back(const mzc_maze_finder *finder, const struct walk *walk, int cell)
{
    struct goal goal = goal_at(finder, walk->from_top);
    unsigned towards = sides_towards(goal, cell), sides = finder->links[cell] & LINK_SIDES;
    for (;; sides &= sides - 1) {
        unsigned side = sides & -sides;
        int next = cell + finder->offsets[side];
        uint32_t round = finder->numbers[cell] - ((side & towards) != 0);
        if (round >= walk->first_round && finder->numbers[next] == round &&
            !is_in_the_way(finder, walk, next))
            return side;
    }
}

/* ---- Walks ---- */

/* Lends the directions from a peeled cell to just past the head of its chain, and moves the cell
 * there. Returns how many they are, or `most` if that is less. */
static size_t climb_chain(const mzc_maze_finder *finder, int *cell, size_t most,
                          const uint8_t **out)
{
    struct chain chain = finder->chains[finder->chain_of[*cell]];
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

    for (int cell = walk->from_top; cell != walk->to_top && at < capacity;) {
        unsigned side = side_back(finder, walk, cell);
        steps[at++] = direction_of(side);
        cell += finder->offsets[side];
    }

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
        (walk.from_top != walk.to_top && !cross_core(finder, &walk)))
        return MZC_ERR_STATE;
    write_steps(finder, &walk, steps, capacity);
    *length = walk.up + walk.across + walk.down;
    return MZC_OK;
}

mzc_status mzc_maze_finder_length(mzc_maze_finder *finder, mzc_cell from, mzc_cell to, size_t *out)
{
    return mzc_maze_finder_steps(finder, from, to, NULL, 0, out);
}
