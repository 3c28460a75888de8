/* The "yardsticks" are the two players by which others are measured. Their play may never change:
 * docs/clue-game.md gives its details, and recorded games pin it. */
#ifndef MZI_CLUE_PLAYERS_YARDSTICKS_H
#define MZI_CLUE_PLAYERS_YARDSTICKS_H

#include "clue_players/decision.h"
#include "notebook/count/candidates.h"

mzc_status mzi_novice_decide(struct decision *decision);
mzc_status mzi_logician_decide(struct decision *decision);

/* Decides to accuse, and returns true, if the phase allows it and only one envelope is left. */
bool mzi_accuse_if_certain(struct decision *decision, struct candidates *candidates);

#endif
