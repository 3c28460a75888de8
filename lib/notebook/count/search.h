/* Searches for deals where they are too many to count, by "stochastic enumeration".
 *
 * It goes down the tree of partial deals (partial.h) a level at a time. Where a level is too wide,
 * it keeps only some of them, by lot, and those then stand for the rest: one that was kept with a
 * chance of a tenth has ten times the weight. So by weight every deal is as likely to come out as
 * any other. The lots favour partial deals that seem to have many deals under them, which makes the
 * weights more alike. */
#ifndef MZI_NOTEBOOK_COUNT_SEARCH_H
#define MZI_NOTEBOOK_COUNT_SEARCH_H

#include "core/buffer.h"
#include "notebook/count/partial.h"

/* Trying this many branches takes about a tenth of a second. */
enum { MOST_TRIES = 1 << 19 };

/* A partial deal that the search has kept. When the search ends, all its cards are placed. */
struct found {
    struct partial deal;
    double weight, size; /* `size` grows with the guess at the deals under it */
};

/* Set the first two members, and zero the rest. The caller releases `deals`. */
struct search {
    const struct knowledge *knowledge;
    struct random *random;

    struct buffer deals; /* of struct found */
    bool is_complete;    /* whether these are all that fit, each with the weight 1 */
    size_t tries;        /* the work so far, in branches */
};

static inline size_t found_count(const struct buffer *deals)
{
    return deals->length / sizeof(struct found);
}

static inline struct found *found_in(const struct buffer *deals)
{
    return (struct found *)(void *)deals->data;
}

/* Tries about `width` branches on each level. */
mzc_status mzi_search(struct search *search, size_t width);

/* Searches ever more widely, until it has found a deal or is complete. It is MZC_ERR_LIMIT once
 * `tries` has passed MOST_TRIES. */
mzc_status mzi_search_for_one(struct search *search);

#endif
