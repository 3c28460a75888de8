/* A "position" is how a game stands, as far as everybody can see. It holds no secret, and follows
 * from the events alone. */
#ifndef MZI_CLUE_GAME_POSITION_H
#define MZI_CLUE_GAME_POSITION_H

#include "clue/state.h"
#include "clue_game/setup.h"

struct position {
    mzc_clue_phase phase;
    int turn, round;
    bool out[SEATS], forfeited[SEATS];
    mzc_clue_state state;      /* unused without a board */
    int roll;                  /* in the phase `move` */
    mzc_clue_cards suggestion; /* in the phase `show` */
    int forfeiter;             /* there too: a seat that forfeited when asked, or MZC_CLUE_NONE */
    int winner;                /* MZC_CLUE_NONE, unless the game has been won */
    bool closed;               /* whether the event `over` has come, which nothing follows */
};

struct position mzi_first_position(const mzc_clue_setup *setup);

/* Changes a position by an event that is legal in it. */
void mzi_advance(const mzc_clue_setup *setup, struct position *position,
                 const mzc_clue_event *event);

/* Where a token goes when its seat is put out. It will never move again, so it must not block a
 * door. */
mzc_clue_place mzi_place_when_out(const mzc_clue_setup *setup, mzc_clue_place place);

/* The place of the "mover", which is the token of the seat whose turn it is. */
static inline mzc_clue_place mover_place(const mzc_clue_setup *setup,
                                         const struct position *position)
{
    return position->state.places[setup->tokens[position->turn]];
}

/* Whether a suggestion has brought the mover to its room, so that it may stay there. */
static inline bool mover_may_stay(const mzc_clue_setup *setup, const struct position *position)
{
    return mover_place(setup, position).flag == 'S';
}

/* The room at the other end of the passage that the mover can take, or 0. */
static inline char mover_passage(const mzc_clue_setup *setup, const struct position *position)
{
    return mzc_clue_board_passage(setup->board, mover_place(setup, position).room);
}

#endif
