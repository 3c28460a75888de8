/* A route is a start, a roll and an end that some walk joins when no token is in the way. A board
 * lists them all in advance. Most turns are then a look-up, and only a route that a token may stand
 * on needs a search. */
#ifndef MZI_CLUE_BOARD_ROUTES_H
#define MZI_CLUE_BOARD_ROUTES_H

#include "clue/board/walk.h"

/* Builds the routes from the graph. mzc_clue_board_free() frees them, even half made. */
mzc_status mzi_board_build_routes(mzc_clue_board *board);

/* For a possible state and a roll of 1 to MAX_ROLL: lists in order the nodes at which a legal walk
 * ends, and returns how many there are. */
size_t mzi_list_ends(const mzc_clue_board *board, const mzc_clue_state *state, int player, int roll,
                     node_id ends[MAX_NODES]);

/* The same, but a token that is boxed in has one end: the node where it is. */
size_t mzi_list_ends_or_stay(const mzc_clue_board *board, const mzc_clue_state *state, int player,
                             int roll, node_id ends[MAX_NODES]);

enum reach {
    REACH_NONE,    /* no walk ends there, even with the board to itself */
    REACH_BLOCKED, /* other tokens are in the way of all that do */
    REACH_FREE,
};

/* Whether a legal walk ends at one node, for the same arguments as mzi_list_ends(). */
enum reach mzi_reach(const mzc_clue_board *board, const mzc_clue_state *state, int player, int roll,
                     node_id end);

#endif
