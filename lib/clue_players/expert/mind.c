#include "clue_players/expert/mind.h"

struct mind mzi_mind_of(const struct history *history, const mzc_clue_cards *deal, int seat)
{
    return (struct mind){history, deal, .own = deal[seat], .placed = deal[seat],
                         .candidates = whole_deck(&history->setup->deck) & ~deal[seat]};
}

/* Makes each of these cards, which are in the envelope, the only candidate of its category. */
static void solve(struct mind *mind, mzc_clue_cards cards)
{
    const mzc_clue_cards *categories = mind->history->setup->deck.categories;
    for (int category = 0; category < CATEGORIES; category++)
        if (cards & categories[category])
            mind->candidates &= cards | ~categories[category];
}

double mzi_mind_hear_answer(struct mind *mind, const struct exchange *own)
{
    if (own->shower == MZC_CLUE_NONE) {
        solve(mind, own->cards & ~mind->own);
        return 1;
    }
    mzc_clue_cards held = own->shown ? own->shown : own->cards & mind->deal[own->shower];
    if (held & mind->seen)
        return 1;
    mzc_clue_cards dropped = held & ~own->named_later;
    mind->seen |= only_first(dropped ? dropped : held);
    mind->placed |= mind->seen;
    mind->candidates &= ~mind->seen;
    return dropped && dropped != held ? (double)count_cards(dropped) / count_cards(held) : 1;
}

/* The cards that the mind thinks a seat may hold. */
static mzc_clue_cards may_hold(const struct mind *mind, const struct exchange *now, int seat)
{
    return ~now->lacks[seat] & (~mind->placed | mind->deal[seat]);
}

void mzi_mind_deduce(struct mind *mind, const struct exchange *now)
{
    /* A seat that answered, and can hold only one of the three cards, holds that one. */
    for (const struct exchange *past = mind->history->exchanges; past < now; past++) {
        if (past->shower == MZC_CLUE_NONE)
            continue;
        mzc_clue_cards possible = past->cards & may_hold(mind, now, past->shower);
        mind->placed |= possible == only_first(possible) ? possible : 0;
    }
    /* A seat holds all that it can if that is no more than a hand, and no more once its hand is
     * known. A card that no seat can hold is in the envelope. */
    const mzc_clue_setup *setup = mind->history->setup;
    mzc_clue_cards deck = whole_deck(&setup->deck), in_a_hand = 0;
    for (int seat = 0; seat < setup->seats; seat++) {
        mzc_clue_cards possible = deck & may_hold(mind, now, seat);
        mind->placed |= possible == mind->deal[seat] ? possible : 0;
        in_a_hand |= mind->deal[seat] & ~mind->placed ? possible : mind->deal[seat];
    }
    mind->candidates &= ~mind->placed;
    solve(mind, deck & ~in_a_hand);
}
