/* The mutations that filter moves by their walks, or put tokens in their way. */
#include "clue/conformance/mutations.h"

#include <stdlib.h>

static bool is_valid(const struct candidate *candidate)
{
    return mzi_candidate_verdict(candidate) == MZC_CLUE_VALID;
}

static int distance(const struct candidate *candidate, node_id a, node_id b)
{
    return steps_to(&candidate->board->graph, a)[b];
}

/* Puts the `index`th of the other tokens on a node, if there are that many. */
static bool block(struct candidate *candidate, int index, node_id node)
{
    if (index >= OTHERS)
        return false;
    candidate_place_token(candidate, candidate_other(candidate, index),
                          place_at(candidate->board, node));
    return true;
}

/* Finds the first, middle or last of the cells between the ends of a legal walk. */
static bool find_step(const struct candidate *candidate, int which, node_id *out)
{
    const struct move move = candidate_move(candidate);
    struct walker walker;
    if (!is_valid(candidate) || !mzi_move_has_walk(&move, ALL_TOKENS, &walker) || walker.length < 2)
        return false;
    int last = walker.length - 2;
    *out = walker.walk[which == FIRST_STEP ? 0 : which == LAST_STEP ? last : last / 2];
    return true;
}

/* Whether the move is illegal once another token stands on `cell`. */
static bool needs_cell(const struct candidate *candidate, node_id cell)
{
    struct candidate blocked = *candidate;
    return block(&blocked, 0, cell) && !is_valid(&blocked);
}

/* ---- Filters ---- */

bool mzi_needs_door(struct candidate *candidate)
{
    return needs_cell(candidate, candidate->door);
}

bool mzi_passes_door(struct candidate *candidate)
{
    node_id step;
    return find_step(candidate, MIDDLE_STEP, &step) && is_door_node(candidate->board, step) &&
           needs_cell(candidate, step);
}

bool mzi_goes_round_wall(struct candidate *candidate)
{
    mzc_cell a = candidate->board->graph.cells[candidate->from],
             b = candidate->board->graph.cells[candidate->to];
    return distance(candidate, candidate->from, candidate->to) >
           abs(a.row - b.row) + abs(a.col - b.col);
}

struct walk_counter {
    const struct candidate *candidate;
    int loop; /* the kind of cell that a walk may visit twice, or NO_LOOP */
    int wanted, found;
    node_id walk[1 + MAX_ROLL];
};

static bool may_step(const struct walk_counter *counter, int taken, node_id next)
{
    const struct candidate *candidate = counter->candidate;
    if (candidate->board->graph.closed[next] ||
        distance(candidate, candidate->to, next) >= candidate->roll - taken)
        return false;
    int loop = next == candidate->from ? LOOP_AT_ORIGIN
               : next == candidate->to ? LOOP_AT_GOAL
                                       : LOOP_BETWEEN;
    if (loop == counter->loop) /* Stepping straight back is no loop. */
        return taken == 0 || next != counter->walk[taken - 1];
    for (int i = 0; i < taken; i++)
        if (counter->walk[i] == next)
            return false;
    return next != candidate->to || taken + 1 == candidate->roll;
}

static void count_from(struct walk_counter *counter, int taken)
{
    const struct graph *graph = &counter->candidate->board->graph;
    node_id at = counter->walk[taken];
    if (taken == counter->candidate->roll) {
        counter->found++;
        return;
    }
    for (int i = graph->first_link[at]; i < graph->first_link[at + 1]; i++) {
        if (counter->found == counter->wanted || !may_step(counter, taken, graph->links[i]))
            continue;
        counter->walk[taken + 1] = graph->links[i];
        count_from(counter, taken + 1);
    }
}

/* Counts the walks of the roll that end on the goal, ignoring tokens. Stops at `wanted`. */
static int count_walks(const struct candidate *candidate, int loop, int wanted)
{
    struct walk_counter counter = {
        .candidate = candidate, .loop = loop, .wanted = wanted, .walk = {candidate->from}};
    count_from(&counter, 0);
    return counter.found;
}

bool mzi_has_one_walk(struct candidate *candidate)
{
    return is_valid(candidate) && count_walks(candidate, NO_LOOP, 2) == 1;
}

bool mzi_has_loop_walk(struct candidate *candidate)
{
    /* A loop has an even length, so the parity saves a search that would find nothing. */
    bool parity_fits =
        (candidate->roll - distance(candidate, candidate->from, candidate->to)) % 2 == 0;
    return parity_fits && !is_valid(candidate) && count_walks(candidate, candidate->option, 1) == 1;
}

static bool has_walk_with_roll(const struct candidate *candidate, int roll)
{
    struct move move = candidate_move(candidate);
    move.roll = roll;
    struct walker walker;
    return mzi_move_has_walk(&move, ALL_TOKENS, &walker);
}

bool mzi_needs_detour(struct candidate *candidate)
{
    return !has_walk_with_roll(candidate, distance(candidate, candidate->from, candidate->to));
}

bool mzi_has_shorter_walk(struct candidate *candidate)
{
    return candidate->roll > 2 && has_walk_with_roll(candidate, candidate->roll - 2);
}

/* ---- Tokens in the way ---- */

bool mzi_block_door(struct candidate *candidate)
{
    return block(candidate, 0, candidate->door);
}

bool mzi_block_adjacent_doors(struct candidate *candidate)
{
    node_id end = is_room_node(candidate->from) ? candidate->to : candidate->from;
    for (int side = 0; side < SIDES; side++) {
        node_id next = candidate->board->graph.beside[end][side];
        if (next != candidate->door && is_door_node(candidate->board, next))
            block(candidate, side, next);
    }
    return true;
}

bool mzi_block_goal(struct candidate *candidate)
{
    return block(candidate, 0, candidate->to);
}

bool mzi_block_origin(struct candidate *candidate)
{
    return block(candidate, 0, candidate->from);
}

bool mzi_block_walk(struct candidate *candidate)
{
    node_id step;
    return find_step(candidate, candidate->option, &step) && block(candidate, 0, step);
}

bool mzi_block_second_walk(struct candidate *candidate)
{
    node_id step;
    return find_step(candidate, candidate->option, &step) && block(candidate, 1, step);
}

/* Blocks the corridor cells that are `radius` steps from the mover, except the `open`th of them.
 * Returns how many such cells there are, but stops counting at OTHERS + 1, which is too many. */
static int block_ring(struct candidate *candidate, int radius, int open)
{
    const struct graph *graph = &candidate->board->graph;
    int cells = 0, tokens = 0;
    for (node_id node = ROOM_LETTERS; node < graph->nodes && cells <= OTHERS; node++)
        if (distance(candidate, candidate->from, node) == radius && !graph->closed[node] &&
            cells++ != open)
            block(candidate, tokens++, node);
    return cells;
}

enum { NONE_OPEN = -1 };

bool mzi_block_exits(struct candidate *candidate)
{
    struct candidate boxed = *candidate;
    int exits = block_ring(&boxed, 1, NONE_OPEN);
    if (candidate->option == ALL_EXITS)
        *candidate = boxed;
    else
        block_ring(candidate, 1, candidate->option == ALL_BUT_FIRST ? 0 : exits - 1);
    return exits <= OTHERS && (candidate->option == ALL_EXITS || exits > 1);
}

bool mzi_block_beyond_exits(struct candidate *candidate)
{
    return block_ring(candidate, 2, NONE_OPEN) <= OTHERS;
}
