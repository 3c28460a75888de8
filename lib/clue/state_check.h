/* Whether a state is possible on a board, and why not. */
#ifndef MZI_CLUE_STATE_CHECK_H
#define MZI_CLUE_STATE_CHECK_H

#include <mazeclue/clue.h>

enum flaw_kind {
    FLAW_NONE,
    FLAW_NO_SUCH_ROOM,
    FLAW_BAD_FLAG,
    FLAW_OUTSIDE_GRID,
    FLAW_OFF_BOARD,
    FLAW_ROOM_CELL,
    FLAW_OTHERS_START,
    FLAW_SHARED_CELL,
};

struct flaw {
    enum flaw_kind kind;
    int player; /* the player whose pair has the flaw */
    int other;  /* whose start square that is, or who shares the cell */
};

/* Finds the first flaw in turn order. */
struct flaw mzi_find_flaw(const mzc_clue_board *board, const mzc_clue_state *state);

static inline bool is_possible(const mzc_clue_board *board, const mzc_clue_state *state)
{
    return mzi_find_flaw(board, state).kind == FLAW_NONE;
}

/* The same answer with less work, where all the other tokens are known to be possible. */
bool mzi_token_is_possible(const mzc_clue_board *board, const mzc_clue_state *state, int player);

#endif
