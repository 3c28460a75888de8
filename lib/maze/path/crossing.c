/* The search is A*, with the distance in rows and columns as its estimate. A step towards the goal
 * leaves a walk's estimated length as it is, and any other is a "detour", which adds 2. So it needs
 * no heap: it goes in rounds, one for each detour, with a stack for this round and a list of the
 * cells that wait for a later one. A stack also follows one walk as far as it can, which finds the
 * way across open ground at once.
 *
 * A cell's mark is its round. Each search numbers its rounds on from the last one's. That tells its
 * marks from older ones, and so nothing has to be cleared. It runs backwards, so that the steps can
 * be read off forwards. */
#include "maze/path/crossing.h"

#include <stdlib.h>

struct search {
    const mzc_maze_finder *finder;
    mzc_cell goal;
    int walked[2]; /* the corridors that the two ends are in, which cannot be leapt, or -1 */
};

static int corridor_of(const mzc_maze_finder *finder, int cell)
{
    return finder->links[cell] & LINK_CORRIDOR ? finder->stretch_of[cell] : -1;
}

static struct search search_for(const mzc_maze_finder *finder, const struct walk *walk)
{
    return (struct search){
        finder,
        maze_cell(finder->maze, walk->from_top),
        {corridor_of(finder, walk->from_top), corridor_of(finder, walk->to_top)}};
}

/* How far south and east of a cell the goal is. */
struct gap {
    int rows, cols;
};

static struct gap gap_from(const struct search *search, int cell)
{
    mzc_cell at = maze_cell(search->finder->maze, cell);
    return (struct gap){search->goal.row - at.row, search->goal.col - at.col};
}

static int estimate(struct gap gap)
{
    return abs(gap.rows) + abs(gap.cols);
}

static unsigned sides_towards_goal(struct gap gap)
{
    return (unsigned)((gap.rows < 0) << MZC_NORTH | (gap.cols > 0) << MZC_EAST |
                      (gap.rows > 0) << MZC_SOUTH | (gap.cols < 0) << MZC_WEST);
}

/* A step, or a leap through a corridor. */
struct move {
    int to;
    uint32_t steps, detours;
};

static inline struct move move_from(const struct search *search, int cell, struct gap gap,
                                    unsigned side)
{
    int next = cell + search->finder->offsets[side], index = corridor_of(search->finder, next);
    if (index < 0 || index == search->walked[0] || index == search->walked[1])
        return (struct move){next, 1, !(side & sides_towards_goal(gap))};
    struct corridor corridor = search->finder->corridors[index];
    next = corridor.ends ^ cell;
    int added = corridor.steps + estimate(gap_from(search, next)) - estimate(gap);
    return (struct move){next, (uint32_t)corridor.steps, (uint32_t)added / 2};
}

/* ---- Searching ---- */

struct rounds {
    uint32_t *marks;
    uint32_t first, now, last; /* No mark is later than `last`. */
    int *stack, *top;          /* the cells of this round */
    int *waiting, *waiting_end;
};

/* A search takes at most two rounds for each open cell. If that could overflow, they start anew. */
static struct rounds begin_rounds(mzc_maze_finder *finder)
{
    if (finder->round >= UINT32_MAX - 2 * finder->open_cells) {
        for (size_t cell = 0; cell < maze_area(finder->maze); cell++)
            finder->numbers[cell] = depth_of(finder, (int)cell);
        finder->round = 0;
    }
    uint32_t first = finder->round + 1;
    int *stack = finder->lists, *waiting = stack + finder->open_cells;
    return (struct rounds){finder->numbers, first, first, first, stack, stack, waiting, waiting};
}

/* The sides of a cell whose neighbours have no mark from this search up to this round. Asking all
 * four at once saves a mispredicted branch for each. */
static unsigned sides_to_reach(const struct rounds *rounds, int cell, int stride)
{
    const uint32_t *marks = &rounds->marks[cell], first = rounds->first, now = rounds->now - first;
    return (unsigned)((marks[-stride] - first > now) << MZC_NORTH |
                      (marks[1] - first > now) << MZC_EAST |
                      (marks[stride] - first > now) << MZC_SOUTH |
                      (marks[-1] - first > now) << MZC_WEST);
}

/* Gives a cell a round, unless this search has given it one as early. */
static inline void reach(struct rounds *rounds, int cell, uint32_t round)
{
    uint32_t old = rounds->marks[cell];
    if (old >= rounds->first && old <= round)
        return;
    rounds->marks[cell] = round;
    rounds->last = round > rounds->last ? round : rounds->last;
    if (round == rounds->now)
        *rounds->top++ = cell;
    else if (old < rounds->first)
        *rounds->waiting_end++ = cell;
}

/* Stacks the waiting cells whose round has come, and drops those that were reached earlier after
 * all. It takes no branch on which is which, as the processor could not predict one. */
static void next_round(struct rounds *rounds)
{
    int *kept = rounds->waiting;
    rounds->now++;
    for (const int *next = rounds->waiting; next < rounds->waiting_end; next++) {
        int cell = *next;
        uint32_t mark = rounds->marks[cell];
        *rounds->top = *kept = cell;
        rounds->top += mark == rounds->now;
        kept += mark > rounds->now;
    }
    rounds->waiting_end = kept;
}

/* The side along which the gap is longer is stacked last, and so followed first. That keeps a walk
 * out of line with the goal, where one wall would force a detour. */
static void spread(const struct search *search, struct rounds *rounds, int cell)
{
    const mzc_maze_finder *finder = search->finder;
    struct gap gap = gap_from(search, cell);
    unsigned sides = finder->links[cell] & sides_to_reach(rounds, cell, finder->maze->stride);
    unsigned last = abs(gap.rows) > abs(gap.cols) ? 1 << MZC_NORTH | 1 << MZC_SOUTH
                                                  : 1 << MZC_EAST | 1 << MZC_WEST;
    for (unsigned order = (sides & ~last) | (sides & last) << DIRECTIONS; order;
         order &= order - 1) {
        unsigned bit = order & -order;
        struct move move = move_from(search, cell, gap, (bit | bit >> DIRECTIONS) & LINK_SIDES);
        reach(rounds, move.to, rounds->now + move.detours);
    }
}

/* Takes the next cell to spread from, or gives 0, which is wall, if there is none. */
static int take_cell(struct rounds *rounds)
{
    while (rounds->top == rounds->stack && rounds->waiting_end > rounds->waiting)
        next_round(rounds);
    return rounds->top > rounds->stack ? *--rounds->top : 0;
}

bool mzi_cross_core(mzc_maze_finder *finder, struct walk *walk)
{
    if (!(finder->links[walk->from_top] & LINK_SIDES))
        return false;
    struct search search = search_for(finder, walk);
    struct rounds rounds = begin_rounds(finder);
    int cell = walk->to_top;
    rounds.marks[cell] = walk->first_round = rounds.first;
    for (; cell && cell != walk->from_top; cell = take_cell(&rounds))
        if (!is_in_the_way(finder, walk, cell))
            spread(&search, &rounds, cell);
    finder->round = rounds.last;
    size_t detours = rounds.now - rounds.first;
    walk->across = (size_t)estimate(gap_from(&search, walk->to_top)) + 2 * detours;
    return cell == walk->from_top;
}

/* ---- Reading off the steps ---- */

/* Finds the side from which the search can have come to a cell, and the move back there. The search
 * went the other way, so each step of that move which is no detour was one for the search. */
static unsigned side_back(const struct search *search, const struct walk *walk, int cell,
                          struct move *back)
{
    const mzc_maze_finder *finder = search->finder;
    const uint32_t *marks = finder->numbers;
    struct gap gap = gap_from(search, cell);
    for (unsigned sides = finder->links[cell] & LINK_SIDES;; sides &= sides - 1) {
        *back = move_from(search, cell, gap, sides & -sides);
        if (marks[back->to] >= walk->first_round &&
            marks[cell] - marks[back->to] == back->steps - back->detours &&
            !is_in_the_way(finder, walk, back->to))
            return sides & -sides;
    }
}

size_t mzi_write_crossing(const mzc_maze_finder *finder, const struct walk *walk,
                          mzc_direction *steps, size_t capacity)
{
    struct search search = search_for(finder, walk);
    size_t count = 0;
    for (int cell = walk->from_top; cell != walk->to_top && count < capacity;) {
        struct move back;
        unsigned side = side_back(&search, walk, cell, &back);
        for (; back.steps > 0 && count < capacity; back.steps--) {
            steps[count++] = direction_of(side);
            cell += finder->offsets[side];
            side = side_onwards(finder, cell, side);
        }
    }
    return count;
}
