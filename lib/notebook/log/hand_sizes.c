#include "notebook/log/hand_sizes.h"

static void deal_in_turn(struct setup *setup, int first)
{
    int dealt = cards_dealt(setup), players = setup->players;
    for (int i = 0; i < players; i++)
        setup->sizes[(first + i) % players] = dealt / players + (i < dealt % players);
}

/* An empty hand sets no size: it is far likelier to be a line that was not finished. */
const struct entry *mzi_infer_sizes(struct setup *setup, const struct entry *entries, size_t count)
{
    deal_in_turn(setup, 0);
    const struct entry *doubtful = NULL;
    int seen[MZC_CLUE_MAX_SEATS] = {0}, others = setup->players;
    int rest = cards_dealt(setup);
    for (size_t i = 0; i < count; i++) {
        mzc_clue_fact fact = entries[i].fact;
        if (fact.kind != MZC_CLUE_FACT_HAND || !fact.cards || seen[fact.player])
            continue;
        rest -= seen[fact.player] = count_cards(fact.cards);
        others--;
        doubtful = seen[fact.player] == setup->sizes[fact.player] ? doubtful : &entries[i];
    }
    if (!doubtful || rest < 0 || (others > 0 ? rest % others : rest) != 0)
        return doubtful;
    for (int player = 0; player < setup->players; player++)
        setup->sizes[player] = seen[player] || others == 0 ? seen[player] : rest / others;
    return NULL;
}

bool mzi_guess_sizes(struct setup *setup, const int known[MZC_CLUE_MAX_SEATS])
{
    for (int first = 0; first < setup->players; first++) {
        deal_in_turn(setup, first);
        int seat = 0;
        while (seat < setup->players && (known[seat] < 0 || known[seat] == setup->sizes[seat]))
            seat++;
        if (seat == setup->players)
            return true;
    }
    int rest = cards_dealt(setup), others = 0;
    for (int seat = 0; seat < setup->players; seat++) {
        rest -= known[seat] < 0 ? 0 : known[seat];
        others += known[seat] < 0;
    }
    for (int seat = 0; seat < setup->players && rest >= 0; seat++) {
        setup->sizes[seat] = known[seat];
        if (known[seat] < 0 && others > 0) {
            setup->sizes[seat] = (rest + others - 1) / others;
            rest -= setup->sizes[seat];
            others--;
        }
    }
    return rest == 0;
}

bool mzi_sizes_are_uneven(const struct setup *setup)
{
    for (int seat = 0; seat < setup->players; seat++)
        for (int other = 0; other < setup->players; other++)
            if (setup->sizes[seat] > setup->sizes[other] + 1)
                return true;
    return false;
}
