#include "clue/state_check.h"

#include "clue/board/board.h"
#include "clue/state.h"
#include "core/macros.h"

static bool same_cell(mzc_cell a, mzc_cell b)
{
    return a.row == b.row && a.col == b.col;
}

static enum flaw_kind room_flaw(const mzc_clue_board *board, mzc_clue_place place)
{
    if (!board_room(board, place.room))
        return FLAW_NO_SUCH_ROOM;
    return place.flag == 'V' || place.flag == 'S' ? FLAW_NONE : FLAW_BAD_FLAG;
}

static inline enum flaw_kind cell_flaw(const mzc_clue_board *board, int player, mzc_cell cell)
{
    const struct square *square = board_square(board, cell);
    if (!square)
        return FLAW_OUTSIDE_GRID;
    if (is_corridor(square))
        return FLAW_NONE;
    if (square->kind == MZC_CLUE_SQUARE_START)
        return same_cell(cell, board->starts[player]) ? FLAW_NONE : FLAW_OTHERS_START;
    return square->kind == MZC_CLUE_SQUARE_ROOM ? FLAW_ROOM_CELL : FLAW_OFF_BOARD;
}

/* The player whose start square a cell is, or 0 if it is nobody's. */
static int start_owner(const mzc_clue_board *board, mzc_cell cell)
{
    int owner = MZC_CLUE_PLAYERS - 1;
    while (owner > 0 && !same_cell(cell, board->starts[owner]))
        owner--;
    return owner;
}

static inline enum flaw_kind place_flaw(const mzc_clue_board *board, int player,
                                        mzc_clue_place place)
{
    return place.room ? room_flaw(board, place) : cell_flaw(board, player, place.cell);
}

struct flaw mzi_find_flaw(const mzc_clue_board *board, const mzc_clue_state *state)
{
    node_id nodes[MZC_CLUE_PLAYERS];
    /* Unrolling this, and so the inner loop too, makes a verdict a tenth faster. */
#pragma GCC unroll 6
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++) {
        mzc_clue_place place = state->places[player];
        enum flaw_kind kind = place_flaw(board, player, place);
        if (kind != FLAW_NONE)
            return (struct flaw){kind, player, start_owner(board, place.cell)};
        nodes[player] = node_at(board, place);
        for (int other = 0; other < player; other++)
            if (nodes[other] == nodes[player] && !place.room)
                return (struct flaw){FLAW_SHARED_CELL, player, other};
    }
    return (struct flaw){.kind = FLAW_NONE};
}

bool mzi_token_is_possible(const mzc_clue_board *board, const mzc_clue_state *state, int player)
{
    mzc_clue_place place = state->places[player];
    int there = 0;
    for (int other = 0; other < MZC_CLUE_PLAYERS; other++)
        there += place_equal(state->places[other], place);
    return place_flaw(board, player, place) == FLAW_NONE && (place.room || there == 1);
}

mzc_status mzc_clue_check_state(const mzc_clue_board *board, const mzc_clue_state *state, bool *out)
{
    CLEAR_RESULT(out, false);
    if (!board || !state || !out)
        return MZC_ERR_ARGUMENT;
    *out = is_possible(board, state);
    return MZC_OK;
}
