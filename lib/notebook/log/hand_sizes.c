#include "notebook/log/hand_sizes.h"

static void deal_in_turn(struct setup *setup)
{
    int counts[CATEGORIES];
    for (int category = 0; category < CATEGORIES; category++)
        counts[category] = count_cards(setup->categories[category]);
    mzi_setup_init(setup, counts, setup->open, setup->players, NULL);
}

/* An empty hand sets no size: it is far likelier to be a line that was not finished. */
const struct entry *mzi_infer_sizes(struct setup *setup, const struct entry *entries, size_t count)
{
    deal_in_turn(setup);
    const struct entry *odd = NULL;
    int seen[MZC_CLUE_MAX_SEATS] = {0}, others = setup->players;
    int rest = count_cards(cards_in_play(setup)) - CATEGORIES;
    for (size_t i = 0; i < count; i++) {
        mzc_clue_fact fact = entries[i].fact;
        if (fact.kind != MZC_CLUE_FACT_HAND || !fact.cards || seen[fact.player])
            continue;
        rest -= seen[fact.player] = count_cards(fact.cards);
        others--;
        odd = seen[fact.player] == setup->sizes[fact.player] ? odd : &entries[i];
    }
    if (!odd || rest < 0 || (others > 0 ? rest % others : rest) != 0)
        return odd;
    for (int player = 0; player < setup->players; player++)
        setup->sizes[player] = seen[player] || others == 0 ? seen[player] : rest / others;
    return NULL;
}
