/* The standard deck: what its cards are called. */
#ifndef MZI_CARDS_DECK_H
#define MZI_CARDS_DECK_H

#include "cards/sets.h"

/* A category is the suspects, the weapons or the rooms. */
enum { CATEGORIES = MZC_CLUE_ROOMS + 1 };

/* The names of a category's cards in deck order, followed by NULL. The suspects are also the tokens
 * on a board, in turn order. */
const char *const *mzi_standard_cards(int category);
int mzi_standard_count(int category);

/* Another name for a card, from a different edition or with the suspect's title. */
struct alias {
    const char *name, *alias;
};

/* The last has no name. */
extern const struct alias mzi_aliases[];

#endif
