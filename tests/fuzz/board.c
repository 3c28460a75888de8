/* On any board that reads, a game can be played: every listed move is valid and has a walk. */
#include "fuzz.h"

enum { TURNS = 24 };

static void take_turn(const mzc_clue_board *board, mzc_clue_state *state, int turn)
{
    static mzc_clue_place places[MZC_CLUE_MAX_PLACES];
    mzc_clue_place walk[13];
    int player = turn % MZC_CLUE_PLAYERS, roll = 2 + turn * 7 % 11;
    size_t count, steps;
    mzc_clue_state *after;
    require(mzc_clue_state_clone(state, &after) == MZC_OK);
    require(mzc_clue_list_destinations(board, state, player, roll, 0, places, MZC_CLUE_MAX_PLACES,
                                       &count) == MZC_OK &&
            count > 0);
    for (size_t i = 0; i < count; i++) {
        mzc_clue_state_set(after, player, places[i]);
        require(mzc_clue_find_walk(board, state, player, roll, after, 0, walk, 13, &steps) ==
                MZC_OK);
        require(steps == 1 || places[i].room || steps == (size_t)roll + 1);
    }
    require(mzc_clue_apply_move(board, state, player, roll, places[(size_t)turn % count], 0) ==
            MZC_OK);
    mzc_clue_state_free(after);
}

void fuzz(const char *text, size_t length, mzc_report *report)
{
    mzc_clue_board *board;
    if (!parsed(mzc_clue_board_parse(text, length, 0, report, &board), report))
        return;
    for (const char *room = mzc_clue_board_rooms(board); *room; room++) {
        char other_end = mzc_clue_board_passage(board, *room);
        require(!other_end || mzc_clue_board_passage(board, other_end) == *room);
        require_safe(mzc_clue_board_room_name(board, *room));
    }
    mzc_clue_state *state;
    require(mzc_clue_state_new(board, &state) == MZC_OK);
    for (int turn = 0; turn < TURNS; turn++)
        take_turn(board, state, turn);
    mzc_clue_state_free(state);
    mzc_clue_board_free(board);
}
