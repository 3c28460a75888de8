/* A candidate is a move that is being made into a test case. */
#ifndef MZI_CLUE_CONFORMANCE_CANDIDATE_H
#define MZI_CLUE_CONFORMANCE_CANDIDATE_H

#include "clue/move/move.h"
#include "core/buffer.h"

/* Node 0 is a room and never a door cell, so it can stand for having no door. */
enum { NO_DOOR = 0 };

struct candidate {
    const mzc_clue_board *board;
    unsigned flags;
    mzc_clue_state before, after;
    int player, roll;

    /* The rest is for the suite's scenarios and their mutations. Random cases leave it unset. */
    node_id from, to; /* the origin and the goal, as they were before any mutation */
    node_id door;     /* the door to test if the scenario is repeated for each, or NO_DOOR */
    int other;        /* the player to use first when another token is needed */
    int option;       /* the scenario's argument for its mutations */
    int tries;        /* places that a mutation tried, which count against the search's budget */
};

/* Puts every token on its start square, in both states. */
void mzi_candidate_reset(struct candidate *candidate);

mzc_clue_verdict mzi_candidate_verdict(const struct candidate *candidate);

/* Writes STATE PLAYER ROLL STATE VERDICT, without a line end. */
void mzi_candidate_write(const struct candidate *candidate, struct buffer *out);

/* Ends that line with a comment, which has `rule` unless that is NULL, and any rulings that
 * MZC_CLUE_MARK_RULINGS asks for. */
void mzi_candidate_end_line(const struct candidate *candidate, const char *rule,
                            struct buffer *out);

/* Whether the move rests on one of our rulings, and MZC_CLUE_NO_RULINGS forbids that. */
bool mzi_candidate_is_left_out(const struct candidate *candidate);

static inline struct move candidate_move(const struct candidate *candidate)
{
    return (struct move){candidate->board,  &candidate->before, &candidate->after,
                         candidate->player, candidate->roll,    candidate->flags};
}

/* Puts a token in the same place in both states. */
static inline void candidate_place_token(struct candidate *candidate, int player,
                                         mzc_clue_place place)
{
    candidate->before.places[player] = candidate->after.places[player] = place;
}

enum { OTHERS = MZC_CLUE_PLAYERS - 1 };

/* Returns the player who is `index` turns after `candidate->other`, skipping the mover. */
static inline int candidate_other(const struct candidate *candidate, int index)
{
    int after_mover = (candidate->other - candidate->player + OTHERS) % MZC_CLUE_PLAYERS;
    return (candidate->player + 1 + (after_mover + index) % OTHERS) % MZC_CLUE_PLAYERS;
}

/* Returns the square of a node, which must not be a room. */
static inline const struct square *node_square(const mzc_clue_board *board, node_id node)
{
    return board_square(board, board->graph.cells[node]);
}

static inline bool is_door_node(const mzc_clue_board *board, node_id node)
{
    return !is_room_node(node) && node_square(board, node)->kind == MZC_CLUE_SQUARE_DOOR;
}

#endif
