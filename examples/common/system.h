/* What the programs ask of the operating system: the time, a seed, cores and their own location. */
#ifndef COMMON_SYSTEM_H
#define COMMON_SYSTEM_H

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

/* Nanoseconds on a monotonic clock. */
uint64_t system_now_ns(void);

/* A seed from the system's entropy. */
uint64_t system_seed(void);

/* How many cores this program may use, which is at least 1. */
int system_cores(void);

/* Writes the folder of the running program, with a final slash, if the system can tell it. */
bool system_program_folder(char folder[PATH_MAX]);

#endif
