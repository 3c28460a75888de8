/* A breadth-first search of the grid itself, since the board's graph has only the legal steps. */
#include "clue/conformance/mutant.h"

/* A spot is a room's node, or ROOM_LETTERS plus the index of any cell of the grid. */
struct flood {
    const struct trial *trial;
    enum slip slip;
    uint16_t *node_steps;
    int steps; /* to the spots that are being reached */
    int queued;
    uint16_t queue[MAX_NODES];
    bool seen[MAX_NODES];
};

static void enqueue(struct flood *flood, int spot)
{
    if (!flood->seen[spot])
        flood->queue[flood->queued++] = (uint16_t)spot;
    flood->seen[spot] = true;
}

static void reach_node(struct flood *flood, node_id node)
{
    if (flood->node_steps[node] == NO_WAY)
        flood->node_steps[node] = (uint16_t)flood->steps;
}

static int cell_spot(mzc_cell cell)
{
    return ROOM_LETTERS + cell.row * BOARD_MAX_SIDE + cell.col;
}

static bool may_cross(const struct flood *flood, mzc_cell cell, const struct square *square)
{
    mzc_cell own = flood->trial->board->starts[flood->trial->player];
    bool is_own = cell.row == own.row && cell.col == own.col;
    switch (square->kind) {
    case MZC_CLUE_SQUARE_OFF:
        return flood->slip == SLIP_OVER_WALLS;
    case MZC_CLUE_SQUARE_ROOM:
        return flood->slip == SLIP_OVER_ROOMS;
    case MZC_CLUE_SQUARE_START:
        return flood->slip == (is_own ? SLIP_OVER_OWN_START : SLIP_OVER_STARTS);
    default:
        return true;
    }
}

static void reach_cell(struct flood *flood, mzc_cell cell)
{
    const struct square *square = board_square(flood->trial->board, cell);
    if (!square || !may_cross(flood, cell, square))
        return;
    if (is_corridor(square))
        reach_node(flood, square->node);
    enqueue(flood, cell_spot(cell));
}

static void reach_room(struct flood *flood, char room)
{
    reach_node(flood, room_node(room));
    if (flood->slip == SLIP_THROUGH_ROOM || flood->slip == SLIP_PASSAGE)
        enqueue(flood, room_node(room));
}

/* The room that the slip joins a cell of the grid to on one side, or 0. */
static char false_door(const struct flood *flood, mzc_cell cell, int side)
{
    const mzc_clue_board *board = flood->trial->board;
    const struct square *next = board_square(board, cell_beside(cell, side));
    bool at_door = board_square(board, cell)->kind == MZC_CLUE_SQUARE_DOOR;
    bool opens = flood->slip == SLIP_ANY_WALL || (flood->slip == SLIP_NEIGHBOURS_DOOR && at_door);
    if (next && next->kind == MZC_CLUE_SQUARE_ROOM && opens)
        return next->room;
    if (next && next->kind == MZC_CLUE_SQUARE_DOOR && flood->slip == SLIP_BESIDE_DOOR)
        return next->room;
    return 0;
}

static void reach_doors(struct flood *flood, node_id room)
{
    const struct graph *graph = &flood->trial->board->graph;
    for (int i = graph->first_link[room]; i < graph->first_link[room + 1]; i++)
        reach_cell(flood, graph->cells[graph->links[i]]);
}

static void leave_room(struct flood *flood, node_id room)
{
    const mzc_clue_board *board = flood->trial->board;
    bool is_origin = room == flood->trial->from;
    if (flood->slip == SLIP_PASSAGE && board->rooms[room].passage)
        reach_room(flood, board->rooms[room].passage);
    reach_doors(flood, room);
    for (int node = ROOM_LETTERS; is_origin && node < board->graph.nodes; node++)
        for (int side = 0; side < SIDES; side++)
            if (false_door(flood, board->graph.cells[node], side) == 'A' + room)
                reach_cell(flood, board->graph.cells[node]);
}

static mzc_cell wrapped(const struct flood *flood, mzc_cell cell)
{
    int rows = flood->trial->board->rows, cols = flood->trial->board->cols;
    if (flood->slip == SLIP_ROUND_EDGE)
        return (mzc_cell){(cell.row + rows) % rows, (cell.col + cols) % cols};
    if (flood->slip == SLIP_TO_NEXT_ROW)
        return cell.col < 0       ? (mzc_cell){cell.row - 1, cols - 1}
               : cell.col == cols ? (mzc_cell){cell.row + 1, 0}
                                  : cell;
    return cell;
}

static void leave_cell(struct flood *flood, mzc_cell cell)
{
    const struct square *square = board_square(flood->trial->board, cell);
    for (int side = 0; side < SIDES; side++) {
        mzc_cell next = cell_beside(cell, side);
        reach_cell(flood, wrapped(flood, next));
        if (flood->slip == SLIP_DIAGONAL)
            reach_cell(flood, cell_beside(next, (side + 1) % SIDES));
        char room = false_door(flood, cell, side);
        if (room)
            reach_room(flood, room);
    }
    if (square->kind != MZC_CLUE_SQUARE_DOOR)
        return;
    reach_room(flood, square->room);
    if (flood->slip == SLIP_DOOR_TO_DOOR)
        reach_doors(flood, room_node(square->room));
}

static void leave_spot(struct flood *flood, int spot)
{
    int index = spot - ROOM_LETTERS;
    if (index < 0)
        leave_room(flood, (node_id)spot);
    else
        leave_cell(flood, (mzc_cell){index / BOARD_MAX_SIDE, index % BOARD_MAX_SIDE});
}

void mzi_measure_with_slip(const struct trial *trial, enum slip slip, uint16_t steps[MAX_NODES])
{
    const struct graph *graph = &trial->board->graph;
    struct flood flood = {.trial = trial, .slip = slip, .node_steps = steps};
    memset(steps, UINT8_MAX, (size_t)graph->nodes * sizeof *steps); /* NO_WAY */
    reach_node(&flood, trial->from);
    enqueue(&flood, is_room_node(trial->from) ? trial->from : cell_spot(graph->cells[trial->from]));
    int next = 0;
    for (flood.steps = 1; flood.steps <= trial->roll; flood.steps++)
        for (int end = flood.queued; next < end; next++)
            leave_spot(&flood, flood.queue[next]);
}
