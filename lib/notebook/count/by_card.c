/* Counts deals on their graph (graph.h). The number of deals that use an edge is the number of
 * paths to it times the number of paths from it. */
#include "notebook/count/envelopes.h"
#include "notebook/count/methods.h"

#include <stdlib.h>

static mzc_status tally_deals(const struct deal_graph *graph, const struct knowledge *knowledge,
                              struct tally *tally)
{
    uint64_t *paths_to = calloc(graph->nodes.count, sizeof *paths_to);
    if (!paths_to)
        return MZC_ERR_MEMORY;
    paths_to[0] = 1;
    for (size_t i = edge_count(graph); i-- > 0;) {
        struct edge edge = edges_of(graph)[i];
        paths_to[edge.to] += paths_to[edge.from];
        tally->held[edge.card][edge.holder] += paths_to[edge.from] * paths_from(graph, edge.to);
    }
    tally->deals = deals_in(graph);
    for (int holder = 0; holder < HOLDERS; holder++)
        FOR_EACH_CARD (card, knowledge->holders[holder].has)
            tally->held[card][holder] = tally->deals;
    free(paths_to);
    return MZC_OK;
}

static mzc_status answer(const struct deal_graph *graph, const struct knowledge *knowledge,
                         struct question question)
{
    if (question.possible)
        *question.possible = true;
    mzc_status status = question.tally ? tally_deals(graph, knowledge, question.tally) : MZC_OK;
    return status == MZC_OK && question.envelopes
               ? mzi_count_envelopes(graph, knowledge, MOST_KEPT_COUNTS, question.envelopes)
               : status;
}

mzc_status mzi_count_by_card(const struct knowledge *knowledge, struct question question,
                             uint32_t most_nodes)
{
    struct deal_graph graph = {most_nodes, .first_only = !question.tally && !question.envelopes};
    mzc_status status = mzi_deal_graph_build(&graph, knowledge);
    if (status == MZC_OK && deals_in(&graph) > 0)
        status = answer(&graph, knowledge, question);
    mzi_deal_graph_release(&graph);
    return status;
}
