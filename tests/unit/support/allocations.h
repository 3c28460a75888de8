/* Counts the allocations of the library, and fails them on demand. */
#ifndef TESTS_ALLOCATIONS_H
#define TESTS_ALLOCATIONS_H

#include <mazeclue/common.h>

/* Frees a block that an internal function of the library has allocated. */
void counted_free(void *block);

/* How many have been asked for so far. */
size_t allocations_made(void);

/* The sum of their sizes. */
size_t bytes_allocated(void);

/* Runs `attempt` with its first allocation failing, then its second, and so on, until it gets
 * through. Asserts that each failure gave MZC_ERR_MEMORY, that no run leaked, and that there was an
 * allocation to fail. Returns the status of the undisturbed run.
 *
 * `attempt` frees what it makes, and asserts whatever else must hold after a failure. */
mzc_status fail_each_allocation(mzc_status (*attempt)(void *context), void *context);

#endif
