/* For each holder, an automaton that reads "lacks" or "has" for each undecided card in deck order,
 * and accepts the hands that the holder can have. States with the same future are one state, so
 * each automaton is as small as it can be. */
#ifndef MZI_NOTEBOOK_COUNT_HANDS_H
#define MZI_NOTEBOOK_COUNT_HANDS_H

#include "notebook/count/interner.h"
#include "notebook/count/knowledge.h"

enum { REJECT, ACCEPT };

/* A state is its number in `states`, whose key is the next state for each answer. */
enum { IF_LACKS, IF_HAS };

struct automata {
    mzc_clue_cards undecided;
    struct interner states;
};

/* Release `states` afterwards. Its status says whether all has gone well. */
void mzi_automata_begin(struct automata *automata, const struct knowledge *knowledge);

/* Returns the first state. */
uint32_t mzi_automaton_build(struct automata *automata, const struct knowledge *knowledge,
                             int holder);

#endif
