/* Cards are dealt in deck order, so a path gives the envelope its suspect, then its weapon, then
 * its room. The deals with one envelope are therefore a sum over the "middle" edges, which give it
 * that weapon: the paths to the edge that have the suspect, times the paths from it that have the
 * room. That takes one pass over the graph for each suspect, and one for each room. */
#include "notebook/count/envelopes.h"

#include <stdlib.h>

struct passes {
    const struct deal_graph *graph;
    const struct setup *setup;
    mzc_clue_cards known_weapon, middle_cards;
    size_t middle_count, batch_size;
    int batch[MZC_CLUE_MAX_CARDS]; /* of suspects */
    uint64_t *paths;               /* for each node, in the current pass */
    uint64_t *to_middle;           /* for each middle edge and each place in the batch */
};

/* This avoids a branch, which the processor could not predict. */
static bool gives_envelope(struct edge edge, mzc_clue_cards cards)
{
    return (edge.holder == ENVELOPE ? 1U : 0) & cards >> edge.card;
}

static void pass_forwards(const struct passes *passes, size_t place)
{
    const struct deal_graph *graph = passes->graph;
    const struct edge *edges = edges_of(graph);
    mzc_clue_cards others =
        passes->setup->categories[MZC_CLUE_SUSPECTS] & ~MZC_CLUE_CARD(passes->batch[place]);
    uint64_t *paths = memset(passes->paths, 0, graph->nodes.count * sizeof *paths);
    paths[0] = 1;
    for (size_t i = edge_count(graph), middle = passes->middle_count; i-- > 0;) {
        uint64_t count = paths[edges[i].from] * !gives_envelope(edges[i], others);
        paths[edges[i].to] += count;
        if (gives_envelope(edges[i], passes->middle_cards))
            passes->to_middle[--middle * passes->batch_size + place] = count;
    }
}

static void pass_backwards(const struct passes *passes, int room, uint64_t *deals)
{
    const struct deal_graph *graph = passes->graph;
    const struct edge *edges = edges_of(graph);
    mzc_clue_cards others = passes->setup->categories[MZC_CLUE_ROOMS] & ~MZC_CLUE_CARD(room);
    uint64_t *paths = memset(passes->paths, 0, graph->nodes.count * sizeof *paths);
    paths[graph->end] = 1;
    uint64_t sums[MZC_CLUE_MAX_CARDS][MZC_CLUE_MAX_CARDS] = {0}; /* by middle card and place */
    const uint64_t *to_middle = passes->to_middle;
    for (size_t i = 0, end = edge_count(graph); i < end; i++) {
        uint64_t count = paths[edges[i].to] * !gives_envelope(edges[i], others);
        paths[edges[i].from] += count;
        if (gives_envelope(edges[i], passes->middle_cards))
            for (size_t place = 0; place < passes->batch_size; place++)
                sums[edges[i].card][place] += *to_middle++ * count;
    }
    FOR_EACH_CARD (card, passes->middle_cards) {
        mzc_clue_cards weapon = passes->known_weapon ? passes->known_weapon : MZC_CLUE_CARD(card);
        for (size_t place = 0; place < passes->batch_size; place++) {
            mzc_clue_cards triple =
                MZC_CLUE_CARD(passes->batch[place]) | weapon | MZC_CLUE_CARD(room);
            deals[place_of_triple(passes->setup, triple)] += sums[card][place];
        }
    }
}

mzc_status mzi_count_envelopes(const struct deal_graph *graph, const struct knowledge *knowledge,
                               size_t most_counts, uint64_t *deals)
{
    const struct holder *envelope = &knowledge->holders[ENVELOPE];
    const mzc_clue_cards *categories = knowledge->setup.categories;
    if (envelope->has == envelope->may_have) {
        deals[place_of_triple(&knowledge->setup, envelope->has)] += deals_in(graph);
        return MZC_OK;
    }
    struct passes passes = {graph, &knowledge->setup,
                            .known_weapon = envelope->has & categories[MZC_CLUE_WEAPONS]};
    /* A known weapon has no edges, but those of a room or a suspect can be the middle too. */
    for (int i = MZC_CLUE_WEAPONS; !passes.middle_cards; i = (i + 1) % CATEGORIES)
        passes.middle_cards = envelope->may_have & ~envelope->has & categories[i];
    for (size_t i = 0; i < edge_count(graph); i++)
        passes.middle_count += gives_envelope(edges_of(graph)[i], passes.middle_cards);
    mzc_clue_cards suspects = envelope->may_have & categories[MZC_CLUE_SUSPECTS];
    size_t at_once = (size_t)count_cards(suspects);
    while (at_once > 1 && at_once * passes.middle_count > most_counts)
        at_once--;
    passes.paths = calloc(graph->nodes.count + passes.middle_count * at_once, sizeof *passes.paths);
    if (!passes.paths)
        return MZC_ERR_MEMORY;
    passes.to_middle = passes.paths + graph->nodes.count;
    while (suspects) {
        for (passes.batch_size = 0; passes.batch_size < at_once && suspects;)
            take_card(&suspects, &passes.batch[passes.batch_size++]);
        for (size_t place = 0; place < passes.batch_size; place++)
            pass_forwards(&passes, place);
        FOR_EACH_CARD (room, envelope->may_have & categories[MZC_CLUE_ROOMS])
            pass_backwards(&passes, room, deals);
    }
    free(passes.paths);
    return MZC_OK;
}
