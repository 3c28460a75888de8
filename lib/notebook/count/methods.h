/* The two methods of counting deals, and what they can be asked. count.h chooses between them. */
#ifndef MZI_NOTEBOOK_COUNT_METHODS_H
#define MZI_NOTEBOOK_COUNT_METHODS_H

#include "notebook/count/knowledge.h"

/* How many deals fit, and in how many of them each holder has each card. */
struct tally {
    uint64_t deals;
    uint64_t held[MZC_CLUE_MAX_CARDS][HOLDERS];
};

/* What to find out. Each member that is not NULL receives its answer. */
struct question {
    bool *possible; /* whether any deal fits; asked alone, it is quick */
    struct tally *tally;
    uint64_t *envelopes; /* the deals for each triple of the whole deck, in deck order */
};

/* Both need settled knowledge, and answers that are zero to begin with. */
mzc_status mzi_count_by_card(const struct knowledge *knowledge, struct question question,
                             uint32_t most_nodes);
mzc_status mzi_count_by_player(const struct knowledge *knowledge, struct question question);

#endif
