#include "clue_players/expert/history.h"

#include "clue_game/facts.h"

void mzi_read_history(const mzc_clue_view *view, struct history *out)
{
    *out = (struct history){.setup = &view->setup};
    mzc_clue_fact fact;
    for (size_t i = 0; i < view->count && out->count < MOST_READ; i++) {
        if (!mzi_event_fact(view, i, &fact) || fact.kind != MZC_CLUE_FACT_SUGGESTION)
            continue;
        struct exchange *exchange = &out->exchanges[out->count++], *next = exchange + 1;
        exchange->seat = fact.player;
        exchange->shower = fact.shower;
        exchange->cards = fact.cards;
        exchange->shown = fact.shown;
        exchange->did_not_accuse = i + 1 < view->count && view->events[i + 1].kind == MZC_CLUE_END;
        for (struct exchange *earlier = out->exchanges; earlier < exchange; earlier++)
            earlier->named_later |= earlier->seat == fact.player ? fact.cards : 0;

        memcpy(next->lacks, exchange->lacks, sizeof next->lacks);
        for (int seat = seat_after(&view->setup, fact.player);
             seat != fact.shower && seat != fact.player; seat = seat_after(&view->setup, seat))
            next->lacks[seat] |= fact.cards;
    }
}
