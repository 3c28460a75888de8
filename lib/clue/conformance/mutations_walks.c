/* The twists that look at a move's walks, or put tokens in their way. */
#include "clue/conformance/mutations.h"

#include <stdlib.h>

static bool is_valid(const struct trial *trial)
{
    return mzi_trial_verdict(trial) == MZC_CLUE_VALID;
}

static int distance(const struct trial *trial, node_id a, node_id b)
{
    return steps_to(&trial->board->graph, a)[b];
}

static bool block(struct trial *trial, int index, node_id node)
{
    if (index >= OTHERS)
        return false;
    trial_stand(trial, trial_other(trial, index), place_at(trial->board, node));
    return true;
}

/* A cell between the ends of a legal walk. */
static bool find_step(const struct trial *trial, int which, node_id *out)
{
    const struct move move = trial_move(trial);
    struct walker walker;
    if (!is_valid(trial) || !mzi_move_has_walk(&move, ALL_TOKENS, &walker) || walker.length < 2)
        return false;
    int last = walker.length - 2;
    *out = walker.walk[which == FIRST_STEP ? 0 : which == LAST_STEP ? last : last / 2];
    return true;
}

static bool needs_cell(const struct trial *trial, node_id cell)
{
    struct trial blocked = *trial;
    return block(&blocked, 0, cell) && !is_valid(&blocked);
}

/* ---- Picking moves ---- */

bool mzi_needs_door(struct trial *trial)
{
    return needs_cell(trial, trial->door);
}

bool mzi_passes_door(struct trial *trial)
{
    node_id step;
    return find_step(trial, MIDDLE_STEP, &step) && is_door_node(trial->board, step) &&
           needs_cell(trial, step);
}

bool mzi_bends_away(struct trial *trial)
{
    mzc_cell a = trial->board->graph.cells[trial->from], b = trial->board->graph.cells[trial->to];
    return distance(trial, trial->from, trial->to) > abs(a.row - b.row) + abs(a.col - b.col);
}

struct census {
    const struct trial *trial;
    int loop; /* where a walk may come again, or 0 */
    int wanted, found;
    node_id walk[1 + MAX_ROLL];
};

static bool may_step(const struct census *census, int taken, node_id next)
{
    const struct trial *trial = census->trial;
    if (trial->board->graph.closed[next] || distance(trial, trial->to, next) >= trial->roll - taken)
        return false;
    int loop = next == trial->from ? LOOP_AT_ORIGIN
               : next == trial->to ? LOOP_AT_GOAL
                                   : LOOP_BETWEEN;
    if (loop == census->loop)
        return taken == 0 || next != census->walk[taken - 1];
    for (int i = 0; i < taken; i++)
        if (census->walk[i] == next)
            return false;
    return next != trial->to || taken + 1 == trial->roll;
}

static void count_on(struct census *census, int taken)
{
    const struct graph *graph = &census->trial->board->graph;
    node_id at = census->walk[taken];
    if (taken == census->trial->roll) {
        census->found++;
        return;
    }
    for (int i = graph->first_link[at]; i < graph->first_link[at + 1]; i++) {
        if (census->found == census->wanted || !may_step(census, taken, graph->links[i]))
            continue;
        census->walk[taken + 1] = graph->links[i];
        count_on(census, taken + 1);
    }
}

/* Counts up to `wanted` walks to a cell, heedless of tokens. */
static int count_walks(const struct trial *trial, int loop, int wanted)
{
    struct census census = {.trial = trial, .loop = loop, .wanted = wanted, .walk = {trial->from}};
    count_on(&census, 0);
    return census.found;
}

bool mzi_has_one_walk(struct trial *trial)
{
    return is_valid(trial) && count_walks(trial, 0, 2) == 1;
}

bool mzi_has_loop_walk(struct trial *trial)
{
    /* A loop has an even length, so the parity saves a search that would find nothing. */
    bool parity_fits = (trial->roll - distance(trial, trial->from, trial->to)) % 2 == 0;
    return parity_fits && !is_valid(trial) && count_walks(trial, trial->how, 1) == 1;
}

/* ---- Tokens in the way ---- */

bool mzi_block_door(struct trial *trial)
{
    return block(trial, 0, trial->door);
}

bool mzi_block_rival_doors(struct trial *trial)
{
    node_id end = is_room_node(trial->from) ? trial->to : trial->from;
    for (int side = 0; side < SIDES; side++) {
        node_id next = trial->board->graph.beside[end][side];
        if (next != trial->door && is_door_node(trial->board, next))
            block(trial, side, next);
    }
    return true;
}

bool mzi_block_goal(struct trial *trial)
{
    return block(trial, 0, trial->to);
}

bool mzi_block_origin(struct trial *trial)
{
    return block(trial, 0, trial->from);
}

bool mzi_block_walk(struct trial *trial)
{
    node_id step;
    return find_step(trial, trial->how, &step) && block(trial, 0, step);
}

bool mzi_block_second_walk(struct trial *trial)
{
    node_id step;
    return find_step(trial, trial->how, &step) && block(trial, 1, step);
}

static bool is_valid_with_roll(const struct trial *trial, int roll)
{
    const struct move move = trial_move(trial);
    struct walker walker;
    mzi_walker_begin(&walker, move.board, move.before, move.player, roll, ALL_TOKENS);
    return mzi_walker_reaches(&walker, trial->to);
}

bool mzi_needs_detour(struct trial *trial)
{
    return !is_valid_with_roll(trial, distance(trial, trial->from, trial->to));
}

bool mzi_has_shorter_walk(struct trial *trial)
{
    return trial->roll > 2 && is_valid_with_roll(trial, trial->roll - 2);
}

/* Blocks the corridor cells at a distance from the mover, but for the one at `open` in their order.
 * Returns how many there are, or more than OTHERS if the tokens run out. */
static int block_ring(struct trial *trial, int radius, int open)
{
    const struct graph *graph = &trial->board->graph;
    int cells = 0, tokens = 0;
    for (node_id node = ROOM_LETTERS; node < graph->nodes; node++)
        if (distance(trial, trial->from, node) == radius && !graph->closed[node] && cells++ != open)
            block(trial, tokens++, node);
    return cells;
}

enum { NONE_OPEN = -1 };

bool mzi_block_exits(struct trial *trial)
{
    struct trial boxed = *trial;
    int exits = block_ring(&boxed, 1, NONE_OPEN);
    if (trial->how == ALL_EXITS)
        *trial = boxed;
    else
        block_ring(trial, 1, trial->how == ALL_BUT_FIRST ? 0 : exits - 1);
    return exits <= OTHERS && (trial->how == ALL_EXITS || exits > 1);
}

bool mzi_block_beyond_exits(struct trial *trial)
{
    return block_ring(trial, 2, NONE_OPEN) <= OTHERS;
}
