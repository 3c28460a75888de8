/* The expert's choice of when to accuse before it is certain. */
#ifndef MZI_CLUE_PLAYERS_EXPERT_ACCUSATION_H
#define MZI_CLUE_PLAYERS_EXPERT_ACCUSATION_H

#include "clue_players/expert/belief.h"

/* Decides in the phase `end`. */
void mzi_accuse_or_end(struct decision *decision, const struct belief *belief);

#endif
