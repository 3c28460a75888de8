/* Counts Clue deals the plain way: player by player, with a number for each subset of cards. */
#ifndef TESTS_NOTEBOOK_BASELINE_H
#define TESTS_NOTEBOOK_BASELINE_H

#include "unit/notebook/games.h"

/* Counts the deals in which each holder has each card. `facts` are the hand of player 0, then
 * suggestions. Returns the number of all deals. */
uint64_t baseline_count(const struct setup *setup, const mzc_clue_fact *facts, size_t count,
                        uint64_t held[MZC_CLUE_MAX_CARDS][HOLDERS]);

#endif
