/* The two players by which others are measured. Their play may never change: docs/clue-game.md
 * gives its details, and recorded games pin it. */
#ifndef MZI_CLUE_PLAYERS_YARDSTICKS_H
#define MZI_CLUE_PLAYERS_YARDSTICKS_H

#include "clue_players/decision.h"

mzc_status mzi_novice_decide(struct decision *decision);
mzc_status mzi_logician_decide(struct decision *decision);

#endif
