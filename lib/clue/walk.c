/* A depth-first search that takes a step only if the goal is still in reach from there, by the
 * board's table of distances. Other tokens and the walk's own trail can only lengthen the way, so
 * that never cuts off a legal walk, and most searches go straight to their answer. */
#include "clue/walk.h"

#include "clue/state.h"

void mzi_walker_begin(struct walker *walker, const mzc_clue_board *board,
                      const mzc_clue_state *state, int player, int roll, unsigned tokens)
{
    walker->graph = &board->graph;
    walker->from = node_at(board, state->places[player]);
    walker->roll = roll;
    walker->length = 0;
    memcpy(walker->closed, board->graph.closed, (size_t)board->graph.nodes * sizeof(bool));
    walker->closed[walker->from] = true;
    for (int other = 0; other < MZC_CLUE_PLAYERS; other++)
        if (tokens >> other & 1)
            walker->closed[node_at(board, state->places[other])] = true;
}

static bool extend(struct walker *walker, const uint16_t *steps, node_id at, int left);

/* Steps onto `next`, from where `left` more steps must end at the goal that `steps` measures. */
static bool step(struct walker *walker, const uint16_t *steps, node_id next, int left)
{
    if (steps[next] > left || walker->closed[next])
        return false;
    walker->walk[walker->length - left - 1] = next;
    if (left == 1) /* the goal is closed, so this is not the goal but a step from it */
        return true;
    walker->closed[next] = true;
    bool found = extend(walker, steps, next, left);
    walker->closed[next] = false;
    return found;
}

static bool extend(struct walker *walker, const uint16_t *steps, node_id at, int left)
{
    const struct graph *graph = walker->graph;
    for (int i = graph->first_link[at], end = graph->first_link[at + 1]; i < end; i++)
        if (step(walker, steps, graph->links[i], left - 1))
            return true;
    return false;
}

/* Colour the cells like a chessboard: each step changes colour, so all walks between two cells are
 * odd or all are even. That does not hold for a room, whose doors may have either colour, so it is
 * tested after the first step, and only for a goal that is a cell. */
static bool walk_exactly(struct walker *walker, node_id goal, int length)
{
    const struct graph *graph = walker->graph;
    const uint16_t *steps = steps_to(graph, goal);
    walker->length = length;
    walker->walk[length - 1] = goal;
    if (length == 1)
        return steps[walker->from] == 1;
    for (int i = graph->first_link[walker->from]; i < graph->first_link[walker->from + 1]; i++) {
        node_id first = graph->links[i];
        bool parity_fits = is_room_node(goal) || (steps[first] + length) % 2 == 1;
        if (parity_fits && step(walker, steps, first, length - 1))
            return true;
    }
    return false;
}

static bool reaches_room(struct walker *walker, node_id room)
{
    if (room == walker->from)
        return false;
    for (int length = steps_to(walker->graph, room)[walker->from]; length <= walker->roll; length++)
        if (walk_exactly(walker, room, length))
            return true;
    return false;
}

static bool reaches_cell(struct walker *walker, node_id cell)
{
    if (walker->closed[cell])
        return false;
    walker->closed[cell] = true;
    bool found = walk_exactly(walker, cell, walker->roll);
    walker->closed[cell] = false;
    return found;
}

bool mzi_walker_reaches(struct walker *walker, node_id goal)
{
    return is_room_node(goal) ? reaches_room(walker, goal) : reaches_cell(walker, goal);
}

size_t mzi_walker_list(struct walker *walker, node_id *ends, size_t limit)
{
    const uint16_t *steps = steps_to(walker->graph, walker->from); /* the same both ways */
    size_t count = 0;
    for (int node = 0; node < walker->graph->nodes && count < limit; node++)
        if (steps[node] <= walker->roll && mzi_walker_reaches(walker, (node_id)node))
            ends[count++] = (node_id)node;
    return count;
}
