/* The twists that change flags, move bystanders, or put nonsense into a legal move. */
#include "clue/conformance/mutations.h"

static mzc_clue_place summoned(mzc_clue_place place)
{
    place.flag = 'S';
    return place;
}

/* ---- Places out of the way ---- */

static bool is_taken(const struct trial *trial, node_id node)
{
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++)
        if (place_equal(trial->before.places[player], place_at(trial->board, node)))
            return true;
    return false;
}

/* Whether it is an empty room or corridor cell that has no part in the move. */
static bool is_aside(const struct trial *trial, node_id node)
{
    const struct graph *graph = &trial->board->graph;
    if (node == trial->from || node == trial->to || is_taken(trial, node))
        return false;
    if (is_room_node(node))
        return trial->board->rooms[node].exists;
    return !graph->closed[node] && steps_to(graph, trial->from)[node] > trial->roll;
}

/* The first such place among the nodes from `first` up to `end`. */
static bool find_aside(const struct trial *trial, int first, int end, mzc_clue_place *out)
{
    for (int node = first; node < end; node++)
        if (is_aside(trial, (node_id)node)) {
            *out = place_at(trial->board, (node_id)node);
            return true;
        }
    return false;
}

static bool find_room(const struct trial *trial, mzc_clue_place *out)
{
    return find_aside(trial, 0, ROOM_LETTERS, out);
}

static bool find_cell(const struct trial *trial, mzc_clue_place *out)
{
    return find_aside(trial, ROOM_LETTERS, trial->board->graph.nodes, out);
}

static bool send_aside(struct trial *trial, int player)
{
    mzc_clue_place place;
    if (!find_room(trial, &place) && !find_cell(trial, &place))
        return false;
    trial_stand(trial, player, place);
    return true;
}

/* ---- Flags and bystanders ---- */

bool mzi_begin_summoned(struct trial *trial)
{
    trial->before.places[trial->player].flag = 'S';
    return true;
}

bool mzi_end_summoned(struct trial *trial)
{
    trial->after.places[trial->player].flag = 'S';
    return true;
}

bool mzi_clear_starts(struct trial *trial)
{
    if (mzi_trial_verdict(trial) == MZC_CLUE_VALID) /* so that most trials cost little */
        return false;
    for (int i = 0; i < OTHERS; i++)
        if (!send_aside(trial, trial_other(trial, i)))
            return false;
    return true;
}

static bool share_room(struct trial *trial, node_id room)
{
    mzc_clue_place place = place_at(trial->board, room);
    for (int i = 0; i < trial->how; i++)
        trial_stand(trial, trial_other(trial, i), i % 2 ? summoned(place) : place);
    return true;
}

bool mzi_share_origin(struct trial *trial)
{
    return share_room(trial, trial->from);
}

bool mzi_share_goal(struct trial *trial)
{
    return share_room(trial, trial->to);
}

static bool step_other(struct trial *trial, int side)
{
    const struct graph *graph = &trial->board->graph;
    for (node_id node = ROOM_LETTERS; node < graph->nodes; node++) {
        node_id next = graph->beside[node][side];
        if (is_aside(trial, node) && !is_room_node(next) && is_aside(trial, next)) {
            trial->before.places[trial->other] = place_at(trial->board, node);
            trial->after.places[trial->other] = place_at(trial->board, next);
            return true;
        }
    }
    return false;
}

static bool swap_others(struct trial *trial)
{
    int a = trial_other(trial, 0), b = trial_other(trial, 1);
    bool sent = send_aside(trial, a) && send_aside(trial, b);
    trial->after.places[a] = trial->before.places[b];
    trial->after.places[b] = trial->before.places[a];
    return sent;
}

bool mzi_change_other(struct trial *trial)
{
    enum { EAST = 1, SOUTH = 2 };
    mzc_clue_place *before = &trial->before.places[trial->other];
    mzc_clue_place *after = &trial->after.places[trial->other];
    switch (trial->how) {
    case OTHER_LEAVES_START:
        return find_cell(trial, after);
    case OTHER_CHANGES_ROW:
        return step_other(trial, SOUTH);
    case OTHER_CHANGES_COL:
        return step_other(trial, EAST);
    case OTHER_CHANGES_ROOM:
        return find_room(trial, before) && find_room(trial, after);
    case OTHERS_SWAP:
        return swap_others(trial);
    default:
        if (!find_room(trial, before))
            return false;
        *after = *before;
        (trial->how == OTHER_BECOMES_V ? before : after)->flag = 'S';
        return true;
    }
}

bool mzi_summon(struct trial *trial)
{
    int how = trial->how;
    mzc_clue_place room = place_at(trial->board, how == SUMMON_TO_ORIGIN ? trial->from : trial->to);
    mzc_clue_place *before = &trial->before.places[trial->other];
    if ((how == SUMMON_ELSEWHERE && !find_room(trial, &room)) ||
        (how == SUMMON_FROM_ROOM && !find_room(trial, before)))
        return false;
    if (how == SUMMON_PRESENT)
        *before = room;
    if (how == SUMMON_TWO)
        trial->after.places[trial_other(trial, 1)] = summoned(room);
    trial->after.places[trial->other] = how == SUMMON_WITH_V ? room : summoned(room);
    return true;
}

/* ---- Nonsense ---- */

bool mzi_renumber_player(struct trial *trial)
{
    trial->player += trial->how;
    return true;
}

bool mzi_name_other(struct trial *trial)
{
    trial->player = trial->other;
    return true;
}

bool mzi_negate_roll(struct trial *trial)
{
    trial->roll = -trial->roll;
    return true;
}

static void transpose(mzc_clue_place *place)
{
    place->cell = (mzc_cell){place->cell.col, place->cell.row};
}

bool mzi_transpose(struct trial *trial)
{
    transpose(&trial->before.places[trial->player]);
    transpose(&trial->after.places[trial->player]);
    return true;
}

bool mzi_fails_transposed(struct trial *trial)
{
    struct trial mirrored = *trial;
    return mzi_transpose(&mirrored) && mzi_trial_verdict(&mirrored) != MZC_CLUE_VALID;
}

bool mzi_pile_others(struct trial *trial)
{
    mzc_clue_place cell;
    if (!find_cell(trial, &cell))
        return false;
    trial_stand(trial, trial_other(trial, 0), cell);
    trial_stand(trial, trial_other(trial, 2), cell); /* no neighbour in the list */
    return true;
}

/* Whether `player` may not stand on `cell` for the reason that `trial->how` names, and for that
 * alone: the owner of a start square is sent aside. */
static bool is_forbidden(struct trial *trial, int player, mzc_cell cell)
{
    const struct square *square = board_square(trial->board, cell);
    if (!square)
        return trial->how == OVER_EDGE;
    if (trial->how != ONTO_OTHERS_START)
        return (trial->how == ONTO_WALL && square->kind == MZC_CLUE_SQUARE_OFF) ||
               (trial->how == ONTO_ROOM_CELL && square->kind == MZC_CLUE_SQUARE_ROOM);
    for (int owner = 0; owner < MZC_CLUE_PLAYERS; owner++) {
        mzc_cell start = trial->board->starts[owner];
        if (owner != player && start.row == cell.row && start.col == cell.col)
            return owner == trial->player || send_aside(trial, owner);
    }
    return false;
}

static bool step_astray(struct trial *trial, int player, mzc_cell *cell)
{
    for (int side = 0; side < SIDES; side++)
        if (is_forbidden(trial, player, cell_beside(*cell, side))) {
            *cell = cell_beside(*cell, side);
            return true;
        }
    return false;
}

static mzc_cell alias(const struct trial *trial, mzc_cell cell)
{
    int rows = trial->board->rows, cols = trial->board->cols;
    const mzc_cell aliases[] = {
        [ROW_FROM_END] = {cell.row - rows, cell.col},
        [COL_FROM_END] = {cell.row, cell.col - cols},
        [ROW_NEGATED] = {-cell.row, cell.col},
        [COL_NEGATED] = {cell.row, -cell.col},
        [ROW_PAST_END] = {cell.row + rows, cell.col},
        [COL_PAST_END] = {cell.row - 1, cell.col + cols},
        [ROW_PAST_BYTE] = {cell.row + UINT8_MAX + 1, cell.col},
    };
    return aliases[trial->how];
}

static bool rename_room(const struct trial *trial, char *room)
{
    for (*room = 'Z'; *room >= 'A'; --*room)
        if (!board_room(trial->board, *room))
            return true;
    return false;
}

static bool spoil(struct trial *trial, int player, mzc_clue_place *place)
{
    if (trial->how <= OVER_EDGE)
        return step_astray(trial, player, &place->cell);
    if (trial->how == UNKNOWN_ROOM)
        return rename_room(trial, &place->room);
    if (trial->how == UNKNOWN_FLAG)
        place->flag = 'X';
    else
        place->cell = alias(trial, place->cell);
    return true;
}

bool mzi_spoil_origin(struct trial *trial)
{
    return spoil(trial, trial->player, &trial->before.places[trial->player]);
}

bool mzi_spoil_goal(struct trial *trial)
{
    return spoil(trial, trial->player, &trial->after.places[trial->player]);
}

bool mzi_spoil_other(struct trial *trial)
{
    bool in_room = trial->how >= UNKNOWN_ROOM;
    int end = in_room ? ROOM_LETTERS : trial->board->graph.nodes;
    mzc_clue_place place;
    for (int node = in_room ? 0 : ROOM_LETTERS; find_aside(trial, node, end, &place); node++) {
        node = node_at(trial->board, place);
        trial->tries++;
        if (spoil(trial, trial->other, &place)) {
            trial_stand(trial, trial->other, place);
            return true;
        }
    }
    return false;
}
