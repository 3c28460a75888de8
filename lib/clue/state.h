/* The inside of a state, for the rest of lib/clue. */
#ifndef MZI_CLUE_STATE_H
#define MZI_CLUE_STATE_H

#include <mazeclue/clue.h>

#define CLUE_FLAGS (MZC_CLUE_STRICT | MZC_CLUE_ONE_DIE | MZC_CLUE_ALLOW_SUGGESTION | MZC_CLUE_LINES)

/* Every place has a capital room and flag and a zero cell, or a zero room and flag and any cell. */
struct mzc_clue_state {
    mzc_clue_place places[MZC_CLUE_PLAYERS];
};

static inline bool is_player(int player)
{
    return player >= 0 && player < MZC_CLUE_PLAYERS;
}

/* For places as a state holds them. */
static inline bool place_equal(mzc_clue_place a, mzc_clue_place b)
{
    return a.room == b.room && a.flag == b.flag && a.cell.row == b.cell.row &&
           a.cell.col == b.cell.col;
}

#endif
