#include "common/system.h"

#include <sys/random.h>
#include <time.h>

uint64_t system_now_ns(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

uint64_t system_seed(void)
{
    uint64_t seed;
    /* A sandbox may forbid the call, and the clock is random enough for a game. */
    return getentropy(&seed, sizeof seed) == 0 ? seed : system_now_ns();
}
