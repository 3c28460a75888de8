/* The deck and the seats of a game, and sets of cards. */
#ifndef MZI_NOTEBOOK_SETUP_H
#define MZI_NOTEBOOK_SETUP_H

#include <mazeclue/notebook.h>

#include <stdbool.h>

enum {
    CATEGORIES = 3,
    LEAST_SEATS = 2,
    /* Inside the library the envelope is the holder after the last seat. */
    ENVELOPE = MZC_CLUE_MAX_SEATS,
    HOLDERS,
    MOST_TRIPLES = 11 * 11 * 10,
};

struct setup {
    mzc_clue_cards categories[CATEGORIES];
    mzc_clue_cards open;
    int players;
    int sizes[MZC_CLUE_MAX_SEATS];
};

static inline int count_cards(mzc_clue_cards cards)
{
    return __builtin_popcount(cards);
}

/* Of a set that is not empty. */
static inline int first_card(mzc_clue_cards cards)
{
    return __builtin_ctz(cards);
}

/* As a set, which is empty if `cards` is. */
static inline mzc_clue_cards only_first(mzc_clue_cards cards)
{
    return cards & (0U - cards);
}

/* Takes the first card out of a set, if it has one. */
static inline bool take_card(mzc_clue_cards *cards, int *card)
{
    if (!*cards)
        return false;
    *card = first_card(*cards);
    *cards &= *cards - 1;
    return true;
}

#define FOR_EACH_CARD(card, cards)                                                                 \
    for (int(card), card##_once = 1; card##_once; card##_once = 0)                                 \
        for (mzc_clue_cards card##_rest = (cards); take_card(&card##_rest, &(card));)

static inline mzc_clue_cards whole_deck(const struct setup *setup)
{
    return setup->categories[0] | setup->categories[1] | setup->categories[2];
}

static inline mzc_clue_cards cards_in_play(const struct setup *setup)
{
    return whole_deck(setup) & ~setup->open;
}

static inline bool is_triple(const struct setup *setup, mzc_clue_cards cards)
{
    return count_cards(cards) == CATEGORIES && (cards & setup->categories[0]) &&
           (cards & setup->categories[1]) && (cards & setup->categories[2]);
}

/* Lists in deck order every suspect, weapon and room out of `cards`, and returns how many. */
static inline size_t list_triples(const struct setup *setup, mzc_clue_cards cards,
                                  mzc_clue_cards out[MOST_TRIPLES])
{
    size_t count = 0;
    FOR_EACH_CARD (suspect, cards & setup->categories[MZC_CLUE_SUSPECTS])
        FOR_EACH_CARD (weapon, cards & setup->categories[MZC_CLUE_WEAPONS])
            FOR_EACH_CARD (room, cards & setup->categories[MZC_CLUE_ROOMS])
                out[count++] = MZC_CLUE_CARD(suspect) | MZC_CLUE_CARD(weapon) | MZC_CLUE_CARD(room);
    return count;
}

#endif
