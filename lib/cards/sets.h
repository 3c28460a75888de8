/* Sets of cards. A set has one bit for each card, so "first" means first in deck order. Other
 * sets of up to 32 members, such as players, use these helpers too. */
#ifndef MZI_CARDS_SETS_H
#define MZI_CARDS_SETS_H

#include "core/random.h"

#include <mazeclue/notebook.h>

#include <stdbool.h>

/* This adds up the bits in pairs, fours and bytes. Compilers know the idiom, and use one
 * instruction where they may. Where they may not, __builtin_popcount() would be a slower call. */
static inline int count_cards(mzc_clue_cards cards)
{
    cards -= cards >> 1 & 0x55555555;
    cards = (cards & 0x33333333) + (cards >> 2 & 0x33333333);
    return (int)(((cards + (cards >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

/* The set must not be empty. */
static inline int first_card(mzc_clue_cards cards)
{
    return __builtin_ctz(cards);
}

/* The set of just the first card, which is empty if `cards` is. */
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

/* Draws one card of a set that is not empty, each as likely as any other. */
static inline int draw_card(struct random *random, mzc_clue_cards cards)
{
    for (uint64_t skip = random_below(random, (uint64_t)count_cards(cards)); skip > 0; skip--)
        cards &= cards - 1;
    return first_card(cards);
}

#define FOR_EACH_CARD(card, cards)                                                                 \
    for (int(card), card##_once = 1; card##_once; card##_once = 0)                                 \
        for (mzc_clue_cards card##_rest = (cards); take_card(&card##_rest, &(card));)

#endif
