/* Counting the deals of each envelope, on the graph of deals. */
#ifndef MZI_NOTEBOOK_COUNT_ENVELOPES_H
#define MZI_NOTEBOOK_COUNT_ENVELOPES_H

#include "notebook/count/graph.h"

/* These take 40 MiB, which even the largest graph leaves room for. */
enum { MOST_KEPT_COUNTS = 5 << 20 };

/* Adds to `deals`, which has a count for each triple of the whole deck, in deck order. The graph is
 * that of the knowledge, and has at least one deal. If the suspects together would have it keep
 * more than `most_counts` counts at a time, they go in batches, which takes longer. */
mzc_status mzi_count_envelopes(const struct deal_graph *graph, const struct knowledge *knowledge,
                               size_t most_counts, uint64_t *deals);

#endif
