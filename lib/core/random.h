/* SplitMix64. A seed names a game in every release, so nothing here may ever change. */
#ifndef MZI_CORE_RANDOM_H
#define MZI_CORE_RANDOM_H

#include <stdint.h>

/* Seed it by initialising it: `struct random random = {seed};`. */
struct random {
    uint64_t state;
};

static inline uint64_t random_next(struct random *random)
{
    uint64_t z = random->state += UINT64_C(0x9E3779B97F4A7C15);
    z = (z ^ (z >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ (z >> 27)) * UINT64_C(0x94D049BB133111EB);
    return z ^ (z >> 31);
}

/* A uniform draw below `bound`, which is at least 1. The lowest 2^64 mod `bound` outputs would
 * favour small results, so they are drawn again. */
static inline uint64_t random_below(struct random *random, uint64_t bound)
{
    uint64_t biased = (0 - bound) % bound;
    uint64_t output = random_next(random);
    while (output < biased)
        output = random_next(random);
    return output % bound;
}

/* A uniform draw from 0 up to but not including 1. */
static inline double random_fraction(struct random *random)
{
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

/* The Fisher-Yates shuffle, from the last item down. */
static inline void random_shuffle(struct random *random, int *items, int count)
{
    for (; count > 1; count--) {
        int *chosen = &items[random_below(random, (uint64_t)count)], last = items[count - 1];
        items[count - 1] = *chosen;
        *chosen = last;
    }
}

#endif
