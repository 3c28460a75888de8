/* The expert's choice of where to go. */
#ifndef MZI_CLUE_PLAYERS_EXPERT_MOVEMENT_H
#define MZI_CLUE_PLAYERS_EXPERT_MOVEMENT_H

#include "clue_players/expert/belief.h"

/* Decides in the phases `turn` and `move`. */
mzc_status mzi_choose_way(struct decision *decision, const struct belief *belief);

#endif
