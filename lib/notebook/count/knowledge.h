/* Facts, restated as what each holder's cards must be like. */
#ifndef MZI_NOTEBOOK_COUNT_KNOWLEDGE_H
#define MZI_NOTEBOOK_COUNT_KNOWLEDGE_H

#include "notebook/setup.h"

struct holder {
    int size;
    mzc_clue_cards has, may_have; /* the first is part of the second */
    /* A player has some card of each clause. The envelope lacks some card of each. */
    mzc_clue_cards *clauses;
    size_t clause_count;
};

struct knowledge {
    struct setup setup;
    struct holder holders[HOLDERS]; /* a seat that is not taken has no cards */
    mzc_clue_cards clauses[HOLDERS][MOST_TRIPLES];
};

/* Makes knowledge of no facts, for the caller to free(), or gives NULL. */
struct knowledge *mzi_knowledge_new(const struct setup *setup);

/* For a fact that is well formed. */
void mzi_knowledge_add(struct knowledge *knowledge, mzc_clue_fact fact);

/* Draws the conclusions that need no counting, which leaves less to count. False if they show that
 * no deal fits. Counting needs settled knowledge. */
bool mzi_knowledge_settle(struct knowledge *knowledge);

/* Whether a holder can have just these cards, which are as many as it holds. */
bool mzi_can_hold(const struct knowledge *knowledge, int holder, mzc_clue_cards cards);

#endif
