/* The graph of all deals that fit some knowledge. It comes of dealing the undecided cards one by
 * one, while following every holder's diagram of possible hands (hands.h).
 *
 * A node is the state of every diagram after some cards, so partial deals with the same future
 * share a node. An edge gives the next card to a holder, and a deal is a path from node 0 to the
 * last. */
#ifndef MZI_NOTEBOOK_COUNT_GRAPH_H
#define MZI_NOTEBOOK_COUNT_GRAPH_H

#include "notebook/count/hands.h"

#include <string.h>

/* This keeps a graph to about half a second and, with the diagrams, to under 200 MiB. */
enum { MOST_DEAL_NODES = (1 << 20) - 1 };

struct edge {
    uint32_t from, to;
    uint8_t card, holder;
};

/* Set the first two members, and zero the rest. */
struct deal_graph {
    uint32_t most_nodes; /* one more is MZC_ERR_LIMIT, and so are 2^64 deals */
    bool first_only;     /* stop at the first deal */

    struct diagrams diagrams;
    int holders[HOLDERS]; /* those who can get an undecided card */
    size_t holder_count;
    bool overflowed;
    struct interner nodes; /* keyed by a state for each holder; the value is paths_from() */
    struct buffer edges;   /* only those that some deal uses, each after all that follow it */
    uint32_t end;          /* the node at which all cards are dealt */
};

/* Builds the graph of settled knowledge. It has to be released, whatever the status. */
mzc_status mzi_deal_graph_build(struct deal_graph *graph, const struct knowledge *knowledge);
void mzi_deal_graph_release(struct deal_graph *graph);

static inline const struct edge *edges_of(const struct deal_graph *graph)
{
    return (const void *)graph->edges.data;
}

static inline size_t edge_count(const struct deal_graph *graph)
{
    return graph->edges.length / sizeof(struct edge);
}

static inline uint64_t paths_from(const struct deal_graph *graph, uint32_t node)
{
    uint64_t paths;
    memcpy(&paths, interned(&graph->nodes, node) + graph->holder_count, sizeof paths);
    return paths;
}

/* There is no node at all if some holder can have no hand. */
static inline uint64_t deals_in(const struct deal_graph *graph)
{
    return graph->nodes.count > 0 ? paths_from(graph, 0) : 0;
}

#endif
