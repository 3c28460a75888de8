/* Listing the legal actions. */
#ifndef MZI_CLUE_GAME_ACTIONS_H
#define MZI_CLUE_GAME_ACTIONS_H

#include "clue_game/view.h"

/* For the phase `move`: lists in order where the move can end, and returns how many there are. */
size_t mzi_list_move_ends(const mzc_clue_view *view, node_id ends[MAX_NODES]);

/* For the phase `suggest`: the cards of the rooms that can be named. */
mzc_clue_cards mzi_rooms_to_name(const mzc_clue_view *view);

/* Lists the actions of the seat that has to act, as mzc_clue_game_list_actions() does. */
mzc_status mzi_list_actions(const mzc_clue_view *view, unsigned flags, mzc_clue_action *actions,
                            size_t capacity, size_t *count);

#endif
