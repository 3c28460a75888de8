/* Counts deals by dealing the undecided cards one by one, while following every holder's diagram of
 * possible hands (hands.h).
 *
 * That makes a graph. A node is the state of every diagram after some cards, so partial deals with
 * the same future share a node. An edge gives the next card to a holder, and a deal is a path from
 * the first node to the last. The number of deals that use an edge is the number of paths to it
 * times the number of paths from it. */
#include "notebook/count/hands.h"
#include "notebook/count/methods.h"

#include <stdlib.h>
#include <string.h>

/* These keep a count to about half a second and, with the diagrams, to under 200 MiB. */
enum { MOST_NODES = (1 << 20) - 1, MOST_EDGES = 1 << 22 };

struct edge {
    uint32_t from, to;
    uint8_t card, holder;
};

struct graph {
    struct diagrams diagrams;
    int holders[HOLDERS]; /* those who can get an undecided card */
    size_t width;
    bool first_only; /* stop at the first deal */
    bool overflowed;
    struct interner nodes; /* keyed by a state for each holder; the value counts paths on */
    struct buffer edges;   /* only those that some deal uses, each after all that follow it */
    uint32_t end;
};

static uint64_t paths_from(const struct graph *graph, uint32_t node)
{
    uint64_t paths;
    memcpy(&paths, interned(&graph->nodes, node) + graph->width, sizeof paths);
    return paths;
}

/* ---- Backwards: the paths from each node ---- */

static void add_edge(struct graph *graph, struct edge edge)
{
    if (graph->edges.length == MOST_EDGES * sizeof edge)
        graph->nodes.status = MZC_ERR_LIMIT;
    else
        mzi_buffer_add(&graph->edges, (const char *)&edge, sizeof edge);
    if (graph->edges.failed)
        graph->nodes.status = MZC_ERR_MEMORY;
}

static uint32_t explore(struct graph *graph, const uint32_t *states, mzc_clue_cards ahead);

/* Gives the first card of `ahead` to each holder who can take it while all others go without. */
static uint64_t deal_card(struct graph *graph, uint32_t node, const uint32_t *states,
                          mzc_clue_cards ahead)
{
    uint32_t next[HOLDERS] = {0}, taking[HOLDERS] = {0};
    int in_need = 0;
    for (size_t i = 0; i < graph->width; i++) {
        const uint32_t *state = interned(&graph->diagrams.states, states[i]);
        next[i] = state[IF_LACKS];
        taking[i] = state[IF_HAS];
        in_need += next[i] == REJECT;
    }
    uint64_t total = 0;
    for (size_t i = 0; i < graph->width && !(total && graph->first_only); i++) {
        uint32_t lacking = next[i];
        if (taking[i] == REJECT || in_need > (lacking == REJECT))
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

static uint32_t explore(struct graph *graph, const uint32_t *states, mzc_clue_cards ahead)
{
    uint32_t known = graph->nodes.count, node = mzi_intern(&graph->nodes, states);
    if (graph->nodes.count == known)
        return node;
    uint64_t paths = ahead ? deal_card(graph, node, states, ahead) : 1;
    memcpy(interned(&graph->nodes, node) + graph->width, &paths, sizeof paths);
    if (!ahead)
        graph->end = node;
    if (graph->overflowed)
        graph->nodes.status = MZC_ERR_LIMIT;
    return node;
}

/* The first node is 0. There is none if some holder can have no hand at all. */
static mzc_status build(struct graph *graph, const struct knowledge *knowledge)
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
        states[graph->width] = mzi_diagram_build(&graph->diagrams, knowledge, holder);
        possible = states[graph->width] != REJECT;
        graph->holders[graph->width++] = holder;
    }
    graph->nodes = (struct interner){graph->width, sizeof(uint64_t) / sizeof(uint32_t), MOST_NODES,
                                     .status = graph->diagrams.states.status};
    if (possible)
        explore(graph, states, graph->diagrams.undecided);
    return graph->nodes.status;
}

/* ---- Forwards: the paths to each node ---- */

/* Tallies the deals in which the envelope has none of the cards in `barred`. The paths from a node
 * pay no heed to that, so the tally is right only for cards after the last of them. */
static void tally_deals(const struct graph *graph, const struct knowledge *knowledge,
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
        tally->held[edge.card][edge.holder] += paths_to[edge.from] * paths_from(graph, edge.to);
    }
    tally->deals = paths_to[graph->end];
    for (int holder = 0; holder < HOLDERS; holder++)
        FOR_EACH_CARD (card, knowledge->holders[holder].has)
            tally->held[card][holder] = tally->deals;
}

static void tally_envelopes(const struct graph *graph, const struct knowledge *knowledge,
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

static mzc_status answer(const struct graph *graph, const struct knowledge *knowledge,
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

mzc_status mzi_count_by_card(const struct knowledge *knowledge, struct question question)
{
    struct graph graph = {.first_only = !question.tally && !question.envelopes};
    mzc_status status = build(&graph, knowledge);
    if (status == MZC_OK && graph.nodes.count > 0 && paths_from(&graph, 0) > 0)
        status = answer(&graph, knowledge, question);
    mzi_interner_release(&graph.diagrams.states);
    mzi_interner_release(&graph.nodes);
    mzi_buffer_release(&graph.edges);
    return status;
}
