/* Counts deals player by player, from the tables of subsets.h. This is slower than going card by
 * card, but its work depends only on the size of the deck, and not on the facts. */
#include "notebook/count/methods.h"
#include "notebook/count/subsets.h"

static void add_to_tally(const struct subsets *subsets, struct tally *tally, int holder, subset set,
                         uint64_t deals)
{
    FOR_EACH_CARD (card, deals ? mzi_to_cards(subsets, set) : 0)
        tally->held[card][holder] += deals;
}

/* Counts the deals in which a card is with this player or a later one. That is added to this
 * player's tally and subtracted from the previous one's, so in the end each has just their own. */
static void tally_from_turn(const struct subsets *subsets, int turn, struct tally *tally)
{
    subset *sets = subsets->lists[0],
           *end = mzi_list_subsets(subsets->all, cards_from_turn(subsets, turn), sets);
    for (; sets < end; sets++) {
        uint64_t before = 0;
        for (size_t i = 0; i < subsets->envelope_count && subsets->last[*sets]; i++)
            before += ways_before(subsets, *sets, subsets->envelopes[i]);
        uint64_t deals = before * subsets->last[*sets];
        add_to_tally(subsets, tally, subsets->players[turn], *sets, deals);
        if (turn > 0) /* unsigned sums come out right in the end, even if they wrap round */
            add_to_tally(subsets, tally, subsets->players[turn - 1], *sets, 0 - deals);
    }
}

static void answer(const struct subsets *subsets, struct question question)
{
    const struct setup *setup = &subsets->knowledge->setup;
    mzc_clue_cards triples[MOST_TRIPLES];
    struct tally tally = {0};
    for (size_t i = 0, next = 0, count = list_triples(setup, whole_deck(setup), triples); i < count;
         i++) {
        subset envelope = mzi_to_subset(subsets, triples[i]);
        if (next == subsets->envelope_count || subsets->envelopes[next] != envelope)
            continue;
        next++;
        uint64_t deals = subsets->last[subsets->all & ~envelope];
        tally.deals += deals;
        add_to_tally(subsets, &tally, ENVELOPE, envelope, deals);
        if (question.envelopes)
            question.envelopes[i] = deals;
    }
    if (question.possible)
        *question.possible = tally.deals > 0;
    for (int turn = 0; question.tally && turn < subsets->player_count; turn++)
        tally_from_turn(subsets, turn, &tally);
    if (question.tally)
        *question.tally = tally;
}

mzc_status mzi_count_by_player(const struct knowledge *knowledge, struct question question)
{
    struct subsets subsets;
    mzc_status status = mzi_subsets_open(&subsets, knowledge, MZC_CLUE_NONE);
    if (status == MZC_OK)
        answer(&subsets, question);
    mzi_subsets_close(&subsets);
    return status;
}
