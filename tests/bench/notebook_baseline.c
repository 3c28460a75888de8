#include "notebook_baseline.h"

#include "bench.h"

#include <stdlib.h>
#include <string.h>

/* Sets here have a bit for each card that player 0 does not hold. */
struct hands {
    int holder;
    size_t count;
    struct hand {
        uint32_t set;
        mzc_clue_cards cards;
    } * list;
};

static bool can_hold(const struct setup *setup, const mzc_clue_fact *facts, size_t count,
                     int holder, mzc_clue_cards cards)
{
    if (holder == ENVELOPE)
        return is_triple(setup, cards);
    for (const mzc_clue_fact *fact = facts + 1; fact < facts + count; fact++) {
        int players = setup->players, turn = (holder - fact->player + players) % players;
        int last = fact->shower < 0 ? players : (fact->shower - fact->player + players) % players;
        if (turn > 0 && turn < last && (cards & fact->cards))
            return false;
        if (turn == last && !(cards & (fact->shown ? fact->shown : fact->cards)))
            return false;
    }
    return true;
}

static struct hands list_hands(const struct setup *setup, const mzc_clue_fact *facts, size_t count,
                               int holder)
{
    mzc_clue_cards unseen = cards_in_play(setup) & ~facts[0].cards;
    uint32_t sets = 1U << count_cards(unseen);
    struct hands hands = {holder, 0, bench_allocate(sets * sizeof *hands.list)};
    for (uint32_t set = (1U << (holder == ENVELOPE ? CATEGORIES : setup->sizes[holder])) - 1;
         set < sets;) {
        mzc_clue_cards cards = 0;
        int bit = 0;
        FOR_EACH_CARD (card, unseen)
            cards |= (set >> bit++ & 1) << card;
        if (can_hold(setup, facts, count, holder, cards))
            hands.list[hands.count++] = (struct hand){set, cards};
        uint32_t ripple =
            set + only_first(set); /* Gosper's hack gives the next set of this size. */
        set = ripple | (set ^ ripple) >> (2 + first_card(set));
    }
    return hands;
}

/* Layer n lists the sets of cards that the first n holders can have between them. For each set,
 * `to` counts the ways to deal it to them, and `from` the ways to deal the rest to the others. */
struct layers {
    uint32_t *sets;
    size_t starts[HOLDERS + 2];
    uint64_t *to, *from;
};

static void go_forwards(struct layers *layers, int layer, const struct hands *hands)
{
    size_t end = layers->starts[layer + 1];
    for (size_t i = layers->starts[layer]; i < layers->starts[layer + 1]; i++)
        for (const struct hand *hand = hands->list; hand < hands->list + hands->count; hand++) {
            uint32_t set = layers->sets[i];
            if (set & hand->set)
                continue;
            if (!layers->to[set | hand->set])
                layers->sets[end++] = set | hand->set;
            layers->to[set | hand->set] += layers->to[set];
        }
    layers->starts[layer + 2] = end;
}

static void go_backwards(struct layers *layers, int layer, const struct hands *hands,
                         uint64_t held[MZC_CLUE_MAX_CARDS][HOLDERS])
{
    for (const struct hand *hand = hands->list; hand < hands->list + hands->count; hand++) {
        uint64_t deals = 0;
        for (size_t i = layers->starts[layer]; i < layers->starts[layer + 1]; i++) {
            uint32_t set = layers->sets[i];
            if (set & hand->set)
                continue;
            layers->from[set] += layers->from[set | hand->set];
            deals += layers->to[set] * layers->from[set | hand->set];
        }
        FOR_EACH_CARD (card, hand->cards)
            held[card][hands->holder] += deals;
    }
}

uint64_t baseline_count(const struct setup *setup, const mzc_clue_fact *facts, size_t count,
                        uint64_t held[MZC_CLUE_MAX_CARDS][HOLDERS])
{
    size_t sets = (size_t)1 << count_cards(cards_in_play(setup) & ~facts[0].cards);
    uint64_t *ways = memset(bench_allocate(2 * sets * sizeof *ways), 0, 2 * sets * sizeof *ways);
    struct layers layers = {bench_allocate(sets * sizeof(uint32_t)), {0, 1}, ways, ways + sets};
    layers.sets[0] = 0;
    layers.to[0] = layers.from[sets - 1] = 1;
    memset(held, 0, MZC_CLUE_MAX_CARDS * sizeof *held);

    struct hands hands[HOLDERS] = {{0}};
    for (int layer = 0; layer < setup->players; layer++) {
        hands[layer] = list_hands(setup, facts, count, layer == 0 ? ENVELOPE : layer);
        go_forwards(&layers, layer, &hands[layer]);
    }
    for (int layer = setup->players - 1; layer >= 0; layer--) {
        go_backwards(&layers, layer, &hands[layer], held);
        free(hands[layer].list);
    }
    uint64_t deals = layers.to[sets - 1];
    free(ways);
    free(layers.sets);
    return deals;
}
