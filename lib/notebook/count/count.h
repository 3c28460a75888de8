/* Counting the deals that fit what is known. */
#ifndef MZI_NOTEBOOK_COUNT_COUNT_H
#define MZI_NOTEBOOK_COUNT_COUNT_H

#include "notebook/count/methods.h"

/* Settles the knowledge, then answers by the quickest method that is within its budget. With 2^64
 * deals or more, only `possible` can be answered. */
mzc_status mzi_count(struct knowledge *knowledge, struct question question);

#endif
