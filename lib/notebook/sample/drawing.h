/* A "sample" is a deal that was drawn at random from those that fit some knowledge. Many of them
 * stand in for all the deals, where going through those would take too long. */
#ifndef MZI_NOTEBOOK_SAMPLE_DRAWING_H
#define MZI_NOTEBOOK_SAMPLE_DRAWING_H

#include "core/random.h"
#include "notebook/setup.h"

struct sample {
    mzc_clue_cards cards[HOLDERS];
    /* How often it was drawn, divided by its bias. By weight, all deals count equally. */
    double weight;
};

/* A deal is drawn more often by the product of these factors over its cards. Each is above 0. */
struct bias {
    double factors[MZC_CLUE_MAX_CARDS][HOLDERS];
};

/* How to draw samples, and those drawn so far. */
struct drawing {
    struct random *random;
    const struct bias *bias; /* or NULL to draw evenly */
    size_t wanted;           /* how many draws to make, and how many `samples` has room for */
    bool lists_few;          /* whether to give each deal once, if `wanted` has room for all */
    uint32_t most_nodes;     /* the budget for the graph of deals */

    struct sample *samples;
    size_t count;     /* fewer than `wanted` if some deal was drawn twice */
    bool is_complete; /* whether they are all the deals, once each; then `wanted` is `count` */
};

static inline double bias_of(const struct drawing *drawing, int card, int holder)
{
    return drawing->bias ? drawing->bias->factors[card][holder] : 1;
}

#endif
