/* Counts deals on their graph (graph.h). The number of deals that use an edge is the number of
 * paths to it times the number of paths from it. */
#include "notebook/count/graph.h"
#include "notebook/count/methods.h"

#include <stdlib.h>

/* Tallies the deals in which the envelope has none of the cards in `barred`. The paths from a node
 * pay no heed to that, so the tally is right only for cards after the last of them. Looking up
 * those paths takes most of the time, so with cards barred it tallies only the envelope's. */
static void tally_deals(const struct deal_graph *graph, const struct knowledge *knowledge,
                        mzc_clue_cards barred, uint64_t *paths_to, struct tally *tally)
{
    memset(paths_to, 0, graph->nodes.count * sizeof *paths_to);
    paths_to[0] = 1;
    const struct edge *edges = (const void *)graph->edges.data;
    for (size_t i = graph->edges.length / sizeof *edges; i-- > 0;) {
        struct edge edge = edges[i];
        if (edge.holder == ENVELOPE && (barred & MZC_CLUE_CARD(edge.card)))
            continue;
        paths_to[edge.to] += paths_to[edge.from];
        if (!barred || edge.holder == ENVELOPE)
            tally->held[edge.card][edge.holder] += paths_to[edge.from] * paths_from(graph, edge.to);
    }
    tally->deals = paths_to[graph->end];
    for (int holder = 0; holder < HOLDERS; holder++)
        FOR_EACH_CARD (card, knowledge->holders[holder].has)
            tally->held[card][holder] = tally->deals;
}

static void tally_envelopes(const struct deal_graph *graph, const struct knowledge *knowledge,
                            uint64_t *paths_to, uint64_t *out)
{
    const mzc_clue_cards *categories = knowledge->setup.categories;
    FOR_EACH_CARD (suspect, categories[MZC_CLUE_SUSPECTS]) {
        FOR_EACH_CARD (weapon, categories[MZC_CLUE_WEAPONS]) {
            mzc_clue_cards pair = MZC_CLUE_CARD(suspect) | MZC_CLUE_CARD(weapon);
            struct tally tally = {0};
            if (!(pair & ~knowledge->holders[ENVELOPE].may_have))
                tally_deals(graph, knowledge, ~(pair | categories[MZC_CLUE_ROOMS]), paths_to,
                            &tally);
            FOR_EACH_CARD (room, categories[MZC_CLUE_ROOMS])
                *out++ = tally.held[room][ENVELOPE];
        }
    }
}

static mzc_status answer(const struct deal_graph *graph, const struct knowledge *knowledge,
                         struct question question)
{
    uint64_t *paths_to = malloc(graph->nodes.count * sizeof *paths_to);
    if (!paths_to)
        return MZC_ERR_MEMORY;
    if (question.possible)
        *question.possible = true;
    if (question.tally)
        tally_deals(graph, knowledge, 0, paths_to, question.tally);
    if (question.envelopes)
        tally_envelopes(graph, knowledge, paths_to, question.envelopes);
    free(paths_to);
    return MZC_OK;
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
