/* A case in the making. */
#ifndef MZI_CLUE_CONFORMANCE_CANDIDATE_H
#define MZI_CLUE_CONFORMANCE_CANDIDATE_H

#include "clue/move/move.h"
#include "core/buffer.h"

struct trial {
    const mzc_clue_board *board;
    unsigned flags;
    mzc_clue_state before, after;
    int player, roll;

    /* What the twists of a probe work with. */
    node_id from, to;
    node_id door; /* for a probe of each door */
    int other;    /* the first player to take, where another token is needed */
    int how;      /* the probe's */
    int tries;    /* of places, by a twist that searches the board itself */
};

/* Puts every token on its start square, in both states. */
void mzi_trial_reset(struct trial *trial);

mzc_clue_verdict mzi_trial_verdict(const struct trial *trial);

/* Writes STATE PLAYER ROLL STATE VERDICT, without a line end. */
void mzi_trial_write(const struct trial *trial, struct buffer *out);

static inline struct move trial_move(const struct trial *trial)
{
    return (struct move){trial->board,  &trial->before, &trial->after,
                         trial->player, trial->roll,    trial->flags};
}

/* Puts a token in the same place in both states. */
static inline void trial_stand(struct trial *trial, int player, mzc_clue_place place)
{
    trial->before.places[player] = trial->after.places[player] = place;
}

/* The players but the mover, in turn order from `other`, for an `index` below OTHERS. */
enum { OTHERS = MZC_CLUE_PLAYERS - 1 };
static inline int trial_other(const struct trial *trial, int index)
{
    int after_mover = (trial->other - trial->player + OTHERS) % MZC_CLUE_PLAYERS;
    return (trial->player + 1 + (after_mover + index) % OTHERS) % MZC_CLUE_PLAYERS;
}

static inline int lowest_roll(unsigned flags)
{
    return flags & MZC_CLUE_ONE_DIE ? 1 : 2;
}

static inline int highest_roll(unsigned flags)
{
    return flags & MZC_CLUE_ONE_DIE ? MAX_ROLL_OF_ONE_DIE : MAX_ROLL;
}

/* For a node that is no room. */
static inline const struct square *node_square(const mzc_clue_board *board, node_id node)
{
    return board_square(board, board->graph.cells[node]);
}

static inline bool is_door_node(const mzc_clue_board *board, node_id node)
{
    return !is_room_node(node) && node_square(board, node)->kind == MZC_CLUE_SQUARE_DOOR;
}

#endif
