/* The strongest player. docs/clue-expert.md explains its method. In this folder "we" are the
 * expert, and the "rivals" are the other seats. */
#ifndef MZI_CLUE_PLAYERS_EXPERT_EXPERT_H
#define MZI_CLUE_PLAYERS_EXPERT_EXPERT_H

#include "clue_players/decision.h"
#include "clue_players/expert/tuning.h"

extern const struct tuning mzi_expert_tuning;

mzc_status mzi_expert_decide(struct decision *decision);

/* The same with other numbers, for trying them out. */
mzc_status mzi_expert_decide_with(struct decision *decision, const struct tuning *tuning);

#endif
