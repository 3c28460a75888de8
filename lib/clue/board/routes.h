/* Where each roll leads from each node when no token is in the way, and by which cells. Most turns
 * are then a matter of looking up, and only a route that a token may stand on needs a search. */
#ifndef MZI_CLUE_BOARD_ROUTES_H
#define MZI_CLUE_BOARD_ROUTES_H

#include "clue/board/walk.h"

/* Needs the graph. mzc_clue_board_free() frees the routes, even half made. */
mzc_status mzi_board_build_routes(mzc_clue_board *board);

/* For a possible state and a roll of 1 to MAX_ROLL: lists in order the nodes at which a legal walk
 * ends, and returns how many there are. */
size_t mzi_list_ends(const mzc_clue_board *board, const mzc_clue_state *state, int player, int roll,
                     node_id ends[MAX_NODES]);

enum reach {
    REACH_NONE,    /* no walk ends there, even with the board to itself */
    REACH_BLOCKED, /* other tokens are in the way of all that do */
    REACH_FREE,
};

/* The same question, of one node. */
enum reach mzi_reach(const mzc_clue_board *board, const mzc_clue_state *state, int player, int roll,
                     node_id end);

#endif
