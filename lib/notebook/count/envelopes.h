/* Counting the deals of each envelope, on the graph of deals. */
#ifndef MZI_NOTEBOOK_COUNT_ENVELOPES_H
#define MZI_NOTEBOOK_COUNT_ENVELOPES_H

#include "notebook/count/graph.h"

/* Adds to `deals`, which has a count for each triple of the whole deck, in deck order. The graph is
 * that of the knowledge, and has at least one deal. */
mzc_status mzi_count_envelopes(const struct deal_graph *graph, const struct knowledge *knowledge,
                               uint64_t *deals);

#endif
