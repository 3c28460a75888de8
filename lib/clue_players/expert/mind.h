/* A "mind" is what another seat would know if some deal were the true one. It draws only the plain
 * conclusions, which take a few operations on sets, as it has to be done for thousands of deals. */
#ifndef MZI_CLUE_PLAYERS_EXPERT_MIND_H
#define MZI_CLUE_PLAYERS_EXPERT_MIND_H

#include "clue_players/expert/history.h"

struct mind {
    const struct history *history;
    const mzc_clue_cards *deal; /* the cards of each holder */
    mzc_clue_cards own, seen;   /* its hand, and the cards that it has been shown */
    mzc_clue_cards placed;      /* those, and the others that it knows to be in a certain hand */
    mzc_clue_cards candidates;  /* the cards that it thinks can be in the envelope */
};

/* The mind of a seat that has just looked at its hand. */
struct mind mzi_mind_of(const struct history *history, const mzc_clue_cards *deal, int seat);

/* Takes in the answer to the seat's own suggestion. If it could have been shown several cards, this
 * supposes one that it did not name again, and returns the chance of that, or else 1. */
double mzi_mind_hear_answer(struct mind *mind, const struct exchange *own);

/* Draws conclusions from all the exchanges before `now`. */
void mzi_mind_deduce(struct mind *mind, const struct exchange *now);

#endif
