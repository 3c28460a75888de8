/* A depth-first search that takes a step only if the goal is still in reach from there, by the
 * board's table of distances. Other tokens and the walk's own trail can only lengthen the way, so
 * that never cuts off a legal walk, and most searches go straight to their answer. */
#include "clue/board/walk.h"

#include "clue/state.h"

void mzi_walker_begin_alone(struct walker *walker, const mzc_clue_board *board, node_id from,
                            int roll)
{
    walker->graph = &board->graph;
    walker->from = from;
    walker->roll = roll;
    walker->length = 0;
    memcpy(walker->closed, board->graph.closed, (size_t)board->graph.nodes * sizeof(bool));
    walker->closed[from] = true;
}

void mzi_walker_begin(struct walker *walker, const mzc_clue_board *board,
                      const mzc_clue_state *state, int player, int roll, unsigned tokens)
{
    mzi_walker_begin_alone(walker, board, node_at(board, state->places[player]), roll);
    for (int other = 0; other < MZC_CLUE_PLAYERS; other++)
        if (tokens >> other & 1)
            walker->closed[node_at(board, state->places[other])] = true;
}

/* Steps onto the corridor cell `at`, which is open and at most `left` steps from the goal that
 * `steps` measures, and looks for a way on that takes exactly that many.
 *
 * Which sides are worth trying is as good as random, so they are sorted out by arithmetic: an `if`
 * would be mispredicted at almost every step. */
static bool walk_through(struct walker *walker, const uint16_t *steps, node_id at, int left)
{
    walker->walk[walker->length - left - 1] = at;
    if (left == 1) /* the goal is closed, so this is not the goal but a step from it */
        return true;
    node_id options[SIDES];
    int count = 0;
    for (int side = 0; side < SIDES; side++) {
        node_id next = options[count] = walker->graph->beside[at][side];
        count += (steps[next] < left) & !walker->closed[next];
    }
    bool found = false;
    walker->closed[at] = true;
    for (int i = 0; i < count && !found; i++)
        found = walk_through(walker, steps, options[i], left - 1);
    walker->closed[at] = false;
    return found;
}

/* Colour the cells like a chessboard: each step changes colour, so all walks between two cells are
 * odd or all are even. That does not hold for a room, whose doors may have either colour, so it is
 * tested after the first step, and only for a goal that is a cell. */
static bool walk_exactly(struct walker *walker, const uint16_t *steps, node_id goal, int length)
{
    const struct graph *graph = walker->graph;
    walker->length = length;
    walker->walk[length - 1] = goal;
    if (length == 1)
        return steps[walker->from] == 1;
    for (int i = graph->first_link[walker->from]; i < graph->first_link[walker->from + 1]; i++) {
        node_id first = graph->links[i];
        bool parity_fits = is_room_node(goal) || (steps[first] + length) % 2 == 1;
        if (parity_fits && steps[first] < length && !walker->closed[first] &&
            walk_through(walker, steps, first, length - 1))
            return true;
    }
    return false;
}

static bool reaches_room(struct walker *walker, const uint16_t *steps, node_id room)
{
    if (room == walker->from)
        return false;
    for (int length = steps[walker->from]; length <= walker->roll; length++)
        if (walk_exactly(walker, steps, room, length))
            return true;
    return false;
}

static bool reaches_cell(struct walker *walker, const uint16_t *steps, node_id cell)
{
    if (walker->closed[cell])
        return false;
    walker->closed[cell] = true;
    bool found = walk_exactly(walker, steps, cell, walker->roll);
    walker->closed[cell] = false;
    return found;
}

static bool reaches(struct walker *walker, const uint16_t *steps, node_id goal)
{
    return is_room_node(goal) ? reaches_room(walker, steps, goal)
                              : reaches_cell(walker, steps, goal);
}

bool mzi_walker_reaches(struct walker *walker, node_id goal)
{
    return reaches(walker, steps_to(walker->graph, goal), goal);
}

bool mzi_walker_reaches_by_open_nodes(struct walker *walker, node_id goal)
{
    uint16_t steps[MAX_NODES];
    mzi_graph_measure(walker->graph, walker->closed, goal, steps);
    return reaches(walker, steps, goal);
}

bool mzi_walker_find_any(struct walker *walker)
{
    const uint16_t *steps = steps_to(walker->graph, walker->from);
    for (node_id end = 0; end < walker->graph->nodes; end++)
        if (steps[end] <= walker->roll && mzi_walker_reaches(walker, end))
            return true;
    return false;
}
