/* Facts, restated as conditions on each holder's cards. A "clause" is a set of which a player
 * has at least one card, or a triple of which the envelope lacks at least one. Knowledge is
 * "settled" once the conclusions that need no counting have been drawn. */
#ifndef MZI_NOTEBOOK_COUNT_KNOWLEDGE_H
#define MZI_NOTEBOOK_COUNT_KNOWLEDGE_H

#include "notebook/setup.h"

struct holder {
    int size;
    mzc_clue_cards has, may_have; /* `has` is part of `may_have`, if any deal fits */

    mzc_clue_cards *clauses;
    size_t clause_count;
};

struct knowledge {
    struct setup setup;
    struct holder holders[HOLDERS]; /* a seat that is not taken has no cards */
    mzc_clue_cards clauses[];       /* those of all the holders */
};

/* Makes knowledge of no facts, for the caller to free(), or gives NULL. It has room for `one_ofs`
 * facts of the kind MZC_CLUE_FACT_ONE_OF, and for any number of others. */
struct knowledge *mzi_knowledge_new(const struct setup *setup, size_t one_ofs);

/* Adds what a well-formed fact says. */
void mzi_knowledge_add(struct knowledge *knowledge, mzc_clue_fact fact);

/* Settles the knowledge, which leaves less to count. False if that shows that no deal fits. */
bool mzi_knowledge_settle(struct knowledge *knowledge);

/* Whether a holder can have just these cards, which are as many as it holds. */
bool mzi_can_hold(const struct knowledge *knowledge, int holder, mzc_clue_cards cards);

#endif
