#include "notebook/count/graph.h"

enum { MOST_EDGES = 1 << 22 };

static void add_edge(struct deal_graph *graph, struct edge edge)
{
    if (graph->edges.length == MOST_EDGES * sizeof edge)
        graph->nodes.status = MZC_ERR_LIMIT;
    else
        mzi_buffer_add(&graph->edges, (const char *)&edge, sizeof edge);
    if (graph->edges.failed)
        graph->nodes.status = MZC_ERR_MEMORY;
}

/* Returns the node of `states`, and builds the graph from there for the undealt cards `ahead`. */
static uint32_t explore(struct deal_graph *graph, const uint32_t *states, mzc_clue_cards ahead);

/* Gives the first card of `ahead` to each holder who can take it while all others go without. */
static uint64_t deal_card(struct deal_graph *graph, uint32_t node, const uint32_t *states,
                          mzc_clue_cards ahead)
{
    uint32_t next[HOLDERS] = {0}, taking[HOLDERS] = {0};
    int must_take = 0;
    for (size_t i = 0; i < graph->holder_count; i++) {
        const uint32_t *state = interned(&graph->diagrams.states, states[i]);
        next[i] = state[IF_LACKS];
        taking[i] = state[IF_HAS];
        must_take += next[i] == REJECT;
    }
    uint64_t total = 0;
    for (size_t i = 0; i < graph->holder_count && !(total && graph->first_only); i++) {
        uint32_t lacking = next[i];
        if (taking[i] == REJECT || must_take > (lacking == REJECT))
            continue;
        next[i] = taking[i];
        uint32_t child = explore(graph, next, ahead & (ahead - 1));
        next[i] = lacking;
        if (graph->nodes.status != MZC_OK)
            return 0;
        uint64_t paths = paths_from(graph, child);
        if (paths)
            add_edge(graph, (struct edge){node, child, (uint8_t)first_card(ahead),
                                          (uint8_t)graph->holders[i]});
        graph->overflowed |= __builtin_add_overflow(total, paths, &total);
    }
    return total;
}

static uint32_t explore(struct deal_graph *graph, const uint32_t *states, mzc_clue_cards ahead)
{
    uint32_t known = graph->nodes.count, node = mzi_intern(&graph->nodes, states);
    if (graph->nodes.count == known)
        return node;
    uint64_t paths = ahead ? deal_card(graph, node, states, ahead) : 1;
    memcpy(interned(&graph->nodes, node) + graph->holder_count, &paths, sizeof paths);
    if (!ahead)
        graph->end = node;
    if (graph->overflowed)
        graph->nodes.status = MZC_ERR_LIMIT;
    return node;
}

mzc_status mzi_deal_graph_build(struct deal_graph *graph, const struct knowledge *knowledge)
{
    uint32_t states[HOLDERS] = {0};
    bool possible = true;
    mzi_diagrams_begin(&graph->diagrams, knowledge);
    for (int holder = 0; holder < HOLDERS && possible; holder++) {
        const struct holder *known = &knowledge->holders[holder];
        if (known->has == known->may_have) {
            possible = mzi_can_hold(knowledge, holder, known->has);
            continue;
        }
        states[graph->holder_count] = mzi_diagram_build(&graph->diagrams, knowledge, holder);
        possible = states[graph->holder_count] != REJECT;
        graph->holders[graph->holder_count++] = holder;
    }
    graph->nodes = (struct interner){graph->holder_count, sizeof(uint64_t) / sizeof(uint32_t),
                                     graph->most_nodes, .status = graph->diagrams.states.status};
    if (possible)
        explore(graph, states, graph->diagrams.undecided);
    return graph->nodes.status;
}

void mzi_deal_graph_release(struct deal_graph *graph)
{
    mzi_interner_release(&graph->diagrams.states);
    mzi_interner_release(&graph->nodes);
    mzi_buffer_release(&graph->edges);
}
