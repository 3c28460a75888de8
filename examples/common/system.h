/* The clock and the entropy that the library leaves to its callers. */
#ifndef COMMON_SYSTEM_H
#define COMMON_SYSTEM_H

#include <stdint.h>

/* Nanoseconds on a monotonic clock. */
uint64_t system_now_ns(void);

/* A seed from the system's entropy. */
uint64_t system_seed(void);

#endif
