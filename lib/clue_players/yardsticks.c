/* Both yardsticks play alike. They differ only in which cards they take to be candidates for the
 * envelope. */
#include "clue_players/yardsticks.h"

#include "clue_game/actions.h"
#include "clue_game/facts.h"
#include "notebook/count/candidates.h"

#include <stdlib.h>

/* ---- What both do ---- */

/* Draws from `cards` until it meets a candidate. There is none only if a referee has lied, and then
 * the last card will do. */
static mzc_clue_cards draw_candidate(struct decision *decision, struct candidates *candidates,
                                     mzc_clue_cards cards)
{
    for (;;) {
        int card = draw_card(&decision->random, cards);
        cards &= ~MZC_CLUE_CARD(card);
        if (!cards || mzi_is_candidate(candidates, card))
            return MZC_CLUE_CARD(card);
    }
}

static void suggest(struct decision *decision, struct candidates *candidates)
{
    const mzc_clue_cards *categories = decision->view->setup.deck.categories;
    mzc_clue_cards cards = draw_candidate(decision, candidates, categories[MZC_CLUE_SUSPECTS]);
    cards |= draw_candidate(decision, candidates, categories[MZC_CLUE_WEAPONS]);
    decision->reason = ", as {cards} can still be in the envelope";
    decision->reason_cards = cards;
    cards |= draw_candidate(decision, candidates, mzi_rooms_to_name(decision->view));
    decision->action = (mzc_clue_action){MZC_CLUE_SUGGEST, .cards = cards};
}

static void show(struct decision *decision)
{
    const mzc_clue_view *view = decision->view;
    mzc_clue_cards cards = cards_to_show(view, view->seat);
    mzc_clue_cards old = cards & cards_shown_to(view, view->position.turn);
    int card = draw_card(&decision->random, old ? old : cards);
    decision->action = (mzc_clue_action){MZC_CLUE_SHOW, .cards = MZC_CLUE_CARD(card)};
    decision->reason =
        old ? ", which {seat} has seen before" : ", as you have none that {seat} has seen before";
}

static void travel(struct decision *decision, struct candidates *candidates)
{
    mzc_clue_cards all = room_cards(&decision->view->setup), rooms = 0;
    FOR_EACH_CARD (room, all)
        if (mzi_is_candidate(candidates, room))
            rooms |= MZC_CLUE_CARD(room);
    mzc_clue_view_head_for(decision->view, rooms ? rooms : all, &decision->action);
    decision->reason = ", to suggest in the nearest room that can still be in the envelope";
}

static mzc_status play(struct decision *decision, struct candidates *candidates)
{
    mzc_clue_phase phase = decision->view->position.phase;
    bool may_accuse = phase == MZC_CLUE_PHASE_TURN || phase == MZC_CLUE_PHASE_END;
    mzc_clue_cards envelope =
        may_accuse ? mzi_certain_envelope(candidates, &decision->view->setup.deck) : 0;
    if (envelope) {
        decision->action = (mzc_clue_action){MZC_CLUE_ACCUSE, .cards = envelope};
        decision->reason = ", as nothing else fits what you know";
    } else if (phase == MZC_CLUE_PHASE_END) {
        decision->action.kind = MZC_CLUE_END;
        decision->reason = ", as you cannot be certain yet";
    } else if (phase == MZC_CLUE_PHASE_SUGGEST) {
        suggest(decision, candidates);
    } else if (phase == MZC_CLUE_PHASE_SHOW) {
        show(decision);
    } else {
        travel(decision, candidates);
    }
    return candidates->status;
}

/* ---- The novice ---- */

/* The cards of all the envelopes that the novice has not crossed off. */
static mzc_clue_cards novice_candidates(const mzc_clue_view *view)
{
    mzc_clue_cards unseen = whole_deck(&view->setup.deck), wrong[SEATS];
    for (int seat = 0; seat < view->setup.seats; seat++)
        unseen &= ~view->seen.hands[seat];
    size_t wrong_count = 0;
    mzc_clue_fact fact;
    for (size_t i = 0; i < view->count; i++) {
        if (!mzi_event_fact(view, i, &fact))
            continue;
        if (fact.kind == MZC_CLUE_FACT_WRONG_ACCUSATION)
            wrong[wrong_count++] = fact.cards;
        else if (fact.player == view->seat && fact.shower == MZC_CLUE_NONE &&
                 !(fact.cards & view->seen.hands[view->seat]))
            return fact.cards;
    }

    mzc_clue_cards envelopes[MOST_TRIPLES], cards = 0;
    for (size_t i = list_triples(&view->setup.deck, unseen, envelopes); i-- > 0;) {
        bool was_wrong = false;
        for (size_t j = 0; j < wrong_count; j++)
            was_wrong |= wrong[j] == envelopes[i];
        cards |= was_wrong ? 0 : envelopes[i];
    }
    return cards;
}

mzc_status mzi_novice_decide(struct decision *decision)
{
    return play(decision, &(struct candidates){.possible = novice_candidates(decision->view)});
}

/* ---- The logician ---- */

mzc_status mzi_logician_decide(struct decision *decision)
{
    struct knowledge *knowledge = mzi_view_knowledge(decision->view);
    if (!knowledge)
        return MZC_ERR_MEMORY;
    struct candidates candidates = mzi_candidates_of(knowledge);
    mzc_status status = play(decision, &candidates);
    free(knowledge);
    return status;
}
