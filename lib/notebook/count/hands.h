/* For each holder, a binary decision diagram of the hands that it can have. The diagram asks "lacks
 * or has?" of each undecided card in deck order, and each answer leads to another state. A hand is
 * possible if its answers end at ACCEPT. States that accept the same answers from there on are one
 * state, so each diagram is as small as it can be. */
#ifndef MZI_NOTEBOOK_COUNT_HANDS_H
#define MZI_NOTEBOOK_COUNT_HANDS_H

#include "notebook/count/interner.h"
#include "notebook/count/knowledge.h"

enum { REJECT, ACCEPT };

/* A state is its number in `states`, whose key is the next state for each answer. */
enum { IF_LACKS, IF_HAS };

struct diagrams {
    mzc_clue_cards undecided; /* the cards in play whose holder is not known */
    struct interner states;
    uint32_t clauses; /* how many have been applied, which gives each its id */
};

/* The caller releases `states` afterwards. Its status says whether all has gone well. */
void mzi_diagrams_begin(struct diagrams *diagrams, const struct knowledge *knowledge);

/* Builds the diagram of one holder, and returns its first state. */
uint32_t mzi_diagram_build(struct diagrams *diagrams, const struct knowledge *knowledge,
                           int holder);

#endif
