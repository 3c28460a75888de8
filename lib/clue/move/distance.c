/* How many steps apart two places are, and the chance that one roll takes a token into a room. */
#include "clue/board/routes.h"
#include "clue/move/move.h"
#include "clue/state_check.h"
#include "core/macros.h"

mzc_status mzc_clue_board_steps(const mzc_clue_board *board, mzc_clue_place from, mzc_clue_place to,
                                int *out)
{
    CLEAR_RESULT(out, 0);
    if (!board || !board_has_place(board, from) || !board_has_place(board, to) || !out)
        return MZC_ERR_ARGUMENT;
    int steps = steps_to(&board->graph, node_at(board, to))[node_at(board, from)];
    if (steps == NO_WAY)
        return MZC_ERR_STATE;
    *out = steps;
    return MZC_OK;
}

mzc_status mzc_clue_board_room_chance(const mzc_clue_board *board, const mzc_clue_state *state,
                                      int token, char room, unsigned flags, double *out)
{
    CLEAR_RESULT(out, 0);
    if (!board || !state || !is_player(token) || !board_room(board, room) || flags & ~CLUE_FLAGS ||
        !out)
        return MZC_ERR_ARGUMENT;
    if (!is_possible(board, state))
        return MZC_ERR_STATE;
    int dice = flags & MZC_CLUE_ONE_DIE ? 1 : 2, ways = 0;
    for (int roll = dice; roll <= dice * DIE_FACES; roll++)
        if (mzi_reach(board, state, token, roll, room_node(room)) == REACH_FREE)
            ways += ways_to_roll(roll, dice);
    *out = (double)ways / DICE_OUTCOMES;
    return MZC_OK;
}
