/* Stratified sampling. Items lie end to end on a line, each as long as its share, and a lot falls
 * at random in every unit of that line. An item then wins its share of lots on average, and so,
 * very nearly, does any run of neighbours. Lots at even distances would not do, since they can keep
 * in step with a pattern in the items. */
#ifndef MZI_NOTEBOOK_COUNT_LOTS_H
#define MZI_NOTEBOOK_COUNT_LOTS_H

#include "core/random.h"

#include <stddef.h>

struct lots {
    struct random *random;
    size_t won;
    double reached, next; /* where the items so far end, and where the next lot falls */
};

static inline struct lots begin_lots(struct random *random)
{
    return (struct lots){random, .next = random_fraction(random)};
}

/* Returns how many lots the next item wins. */
static inline size_t win_lots(struct lots *lots, double share)
{
    size_t before = lots->won;
    lots->reached += share;
    while (lots->next < lots->reached)
        lots->next = (double)++lots->won + random_fraction(lots->random);
    return lots->won - before;
}

#endif
