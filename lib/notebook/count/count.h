/* Counting the deals that fit what is known. */
#ifndef MZI_NOTEBOOK_COUNT_COUNT_H
#define MZI_NOTEBOOK_COUNT_COUNT_H

#include "notebook/count/knowledge.h"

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

/* Settles the knowledge, then answers by the quickest method that is within its budget. With 2^64
 * deals or more, only `possible` can be answered. */
mzc_status mzi_count(struct knowledge *knowledge, struct question question);

/* The two methods. They need settled knowledge, and answers that are zero to begin with. */
mzc_status mzi_count_by_product(const struct knowledge *knowledge, struct question question);
mzc_status mzi_count_by_subsets(const struct knowledge *knowledge, struct question question);

#endif
