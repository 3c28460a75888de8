#include "notebook/setup.h"

static bool set_deck(struct setup *setup, const int cards[CATEGORIES])
{
    int total = 0;
    for (int category = 0; category < CATEGORIES; total += cards[category++]) {
        if (cards[category] < 1 || cards[category] > MZC_CLUE_MAX_CARDS - total)
            return false;
        setup->categories[category] =
            (mzc_clue_cards)(((UINT64_C(1) << cards[category]) - 1) << total);
        if (!(setup->categories[category] & ~setup->open))
            return false;
    }
    return !(setup->open & ~whole_deck(setup));
}

bool mzi_setup_init(struct setup *setup, const int cards[CATEGORIES], mzc_clue_cards open,
                    int players, const int *hand_sizes)
{
    *setup = (struct setup){.open = open, .players = players};
    if (!set_deck(setup, cards) || players < LEAST_SEATS || players > MZC_CLUE_MAX_SEATS)
        return false;
    int dealt = cards_dealt(setup), left = dealt;
    for (int player = 0; player < players; player++) {
        int size = hand_sizes ? hand_sizes[player] : dealt / players + (player < dealt % players);
        if (size < 0 || size > left)
            return false;
        setup->sizes[player] = size;
        left -= size;
    }
    return left == 0;
}
