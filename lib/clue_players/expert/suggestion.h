/* The expert's choice of a suggestion. */
#ifndef MZI_CLUE_PLAYERS_EXPERT_SUGGESTION_H
#define MZI_CLUE_PLAYERS_EXPERT_SUGGESTION_H

#include "clue_players/expert/belief.h"

/* Finds the best suggestion in each of `rooms`, and puts it at the room's card in `best`. Its score
 * is its worth in bits, which is at least 0. Without a board, its `cards` are 0 if there is none
 * worth making that is new. */
mzc_status mzi_best_suggestions(const struct belief *belief, struct random *random,
                                mzc_clue_cards rooms, mzc_clue_triple best[MZC_CLUE_MAX_CARDS]);

/* Decides in the phase `suggest`. */
mzc_status mzi_choose_suggestion(struct decision *decision, const struct belief *belief);

#endif
