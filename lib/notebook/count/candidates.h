/* The "candidates" are the cards that can still be in the envelope. Whether one card is takes only
 * the search for a single deal, which is far less work than counting them all. So each is found out
 * when it is first asked for. */
#ifndef MZI_NOTEBOOK_COUNT_CANDIDATES_H
#define MZI_NOTEBOOK_COUNT_CANDIDATES_H

#include "notebook/count/knowledge.h"

struct candidates {
    struct knowledge *knowledge; /* needed only while some card is undecided */
    mzc_clue_cards undecided;
    mzc_clue_cards possible; /* the candidates among the other cards */
    mzc_status status;       /* MZC_ERR_MEMORY, once an answer has been a guess for lack of it */
};

/* Settles the knowledge, which has to outlive the result. */
struct candidates mzi_candidates_of(struct knowledge *knowledge);

/* A card for which the search passes its budget counts as a candidate. */
bool mzi_is_candidate(struct candidates *candidates, int card);

/* The envelope, if each category has just one candidate, and otherwise 0. */
mzc_clue_cards mzi_certain_envelope(struct candidates *candidates, const struct setup *setup);

#endif
