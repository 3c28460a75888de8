/* Deals the undecided cards one by one, with all holders' automata running side by side. A deal is
 * a path through their product, and partial deals that leave every automaton in the same state are
 * counted together. The deals that give a card to a holder are then, over the edges that do so, the
 * paths to the edge times the paths from it. */
#include "notebook/count/hands.h"
#include "notebook/count/methods.h"

#include <stdlib.h>
#include <string.h>

/* The budget: about half a second, and with the automata under 200 MiB. */
enum { MOST_NODES = (1 << 20) - 1, MOST_EDGES = 1 << 22 };

struct edge {
    uint32_t from, to;
    uint8_t card, holder;
};

struct product {
    struct automata automata;
    int holders[HOLDERS]; /* those who can get an undecided card */
    size_t width;
    bool first_only; /* stop at the first deal */
    bool overflowed;
    struct interner nodes; /* a state for each of `holders`; the value is the paths from there */
    struct buffer edges;   /* those on some deal, each after all that follow it */
    uint32_t end;
};

static uint64_t paths_from(const struct product *product, uint32_t node)
{
    uint64_t paths;
    memcpy(&paths, interned(&product->nodes, node) + product->width, sizeof paths);
    return paths;
}

/* ---- Backwards: the paths from each node ---- */

static void add_edge(struct product *product, struct edge edge)
{
    if (product->edges.length == MOST_EDGES * sizeof edge)
        product->nodes.status = MZC_ERR_LIMIT;
    else
        mzi_buffer_add(&product->edges, (const char *)&edge, sizeof edge);
    if (product->edges.failed)
        product->nodes.status = MZC_ERR_MEMORY;
}

static uint32_t explore(struct product *product, const uint32_t *states, mzc_clue_cards ahead);

/* Gives the first card of `ahead` to each holder who can take it while all others go without. */
static uint64_t deal_card(struct product *product, uint32_t node, const uint32_t *states,
                          mzc_clue_cards ahead)
{
    uint32_t next[HOLDERS] = {0}, taking[HOLDERS] = {0};
    int in_need = 0;
    for (size_t i = 0; i < product->width; i++) {
        const uint32_t *state = interned(&product->automata.states, states[i]);
        next[i] = state[IF_LACKS];
        taking[i] = state[IF_HAS];
        in_need += next[i] == REJECT;
    }
    uint64_t total = 0;
    for (size_t i = 0; i < product->width && !(total && product->first_only); i++) {
        uint32_t lacking = next[i];
        if (taking[i] == REJECT || in_need > (lacking == REJECT))
            continue;
        next[i] = taking[i];
        uint32_t child = explore(product, next, ahead & (ahead - 1));
        next[i] = lacking;
        if (product->nodes.status != MZC_OK)
            return 0;
        uint64_t paths = paths_from(product, child);
        if (paths)
            add_edge(product, (struct edge){node, child, (uint8_t)first_card(ahead),
                                            (uint8_t)product->holders[i]});
        product->overflowed |= __builtin_add_overflow(total, paths, &total);
    }
    return total;
}

static uint32_t explore(struct product *product, const uint32_t *states, mzc_clue_cards ahead)
{
    uint32_t known = product->nodes.count, node = mzi_intern(&product->nodes, states);
    if (product->nodes.count == known)
        return node;
    uint64_t paths = ahead ? deal_card(product, node, states, ahead) : 1;
    memcpy(interned(&product->nodes, node) + product->width, &paths, sizeof paths);
    if (!ahead)
        product->end = node;
    if (product->overflowed)
        product->nodes.status = MZC_ERR_LIMIT;
    return node;
}

/* The first node is 0. There is none if some holder can have no hand at all. */
static mzc_status build(struct product *product, const struct knowledge *knowledge)
{
    uint32_t states[HOLDERS] = {0};
    bool possible = true;
    mzi_automata_begin(&product->automata, knowledge);
    for (int holder = 0; holder < HOLDERS && possible; holder++) {
        const struct holder *known = &knowledge->holders[holder];
        if (known->has == known->may_have) {
            possible = mzi_can_hold(knowledge, holder, known->has);
            continue;
        }
        states[product->width] = mzi_automaton_build(&product->automata, knowledge, holder);
        possible = states[product->width] != REJECT;
        product->holders[product->width++] = holder;
    }
    product->nodes = (struct interner){product->width, sizeof(uint64_t) / sizeof(uint32_t),
                                       MOST_NODES, .status = product->automata.states.status};
    if (possible)
        explore(product, states, product->automata.undecided);
    return product->nodes.status;
}

/* ---- Forwards: the paths to each node ---- */

/* Tallies the deals in which the envelope has none of the cards in `barred`. The paths from a node
 * pay no heed to that, so the tally is right only for cards after the last of them. */
static void tally_deals(const struct product *product, const struct knowledge *knowledge,
                        mzc_clue_cards barred, uint64_t *paths_to, struct tally *tally)
{
    memset(paths_to, 0, product->nodes.count * sizeof *paths_to);
    paths_to[0] = 1;
    const struct edge *edges = (const void *)product->edges.data;
    for (size_t i = product->edges.length / sizeof *edges; i-- > 0;) {
        struct edge edge = edges[i];
        if (edge.holder == ENVELOPE && (barred & MZC_CLUE_CARD(edge.card)))
            continue;
        paths_to[edge.to] += paths_to[edge.from];
        tally->held[edge.card][edge.holder] += paths_to[edge.from] * paths_from(product, edge.to);
    }
    tally->deals = paths_to[product->end];
    for (int holder = 0; holder < HOLDERS; holder++)
        FOR_EACH_CARD (card, knowledge->holders[holder].has)
            tally->held[card][holder] = tally->deals;
}

static void tally_envelopes(const struct product *product, const struct knowledge *knowledge,
                            uint64_t *paths_to, uint64_t *out)
{
    const mzc_clue_cards *categories = knowledge->setup.categories;
    FOR_EACH_CARD (suspect, categories[MZC_CLUE_SUSPECTS]) {
        FOR_EACH_CARD (weapon, categories[MZC_CLUE_WEAPONS]) {
            mzc_clue_cards pair = MZC_CLUE_CARD(suspect) | MZC_CLUE_CARD(weapon);
            struct tally tally = {0};
            if (!(pair & ~knowledge->holders[ENVELOPE].may_have))
                tally_deals(product, knowledge, ~(pair | categories[MZC_CLUE_ROOMS]), paths_to,
                            &tally);
            FOR_EACH_CARD (room, categories[MZC_CLUE_ROOMS])
                *out++ = tally.held[room][ENVELOPE];
        }
    }
}

static mzc_status answer(const struct product *product, const struct knowledge *knowledge,
                         struct question question)
{
    uint64_t *paths_to = malloc(product->nodes.count * sizeof *paths_to);
    if (!paths_to)
        return MZC_ERR_MEMORY;
    if (question.possible)
        *question.possible = true;
    if (question.tally)
        tally_deals(product, knowledge, 0, paths_to, question.tally);
    if (question.envelopes)
        tally_envelopes(product, knowledge, paths_to, question.envelopes);
    free(paths_to);
    return MZC_OK;
}

mzc_status mzi_count_by_card(const struct knowledge *knowledge, struct question question)
{
    struct product product = {.first_only = !question.tally && !question.envelopes};
    mzc_status status = build(&product, knowledge);
    if (status == MZC_OK && product.nodes.count > 0 && paths_from(&product, 0) > 0)
        status = answer(&product, knowledge, question);
    mzi_interner_release(&product.automata.states);
    mzi_interner_release(&product.nodes);
    mzi_buffer_release(&product.edges);
    return status;
}
