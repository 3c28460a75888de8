#include "clue_players/expert/suggestion.h"

#include "clue_game/actions.h"
#include "notebook/sample/estimate.h"

#include <stdlib.h>

static bool has_suggested(const mzc_clue_view *view, mzc_clue_cards cards)
{
    for (size_t i = 0; i < view->count; i++) {
        const mzc_clue_event *event = &view->events[i];
        if (event->kind == MZC_CLUE_SUGGEST && event->seat == view->seat && event->cards == cards)
            return true;
    }
    return false;
}

/* A card that we have been shown would only be shown again. Our own cards of a category all ask the
 * same, so one will do, and a random one keeps the others guessing. */
static mzc_clue_cards cards_worth_naming(const mzc_clue_view *view, struct random *random)
{
    mzc_clue_cards own = view->seen.hands[view->seat], cards = ~own & ~cards_seen_with_others(view);
    for (int category = 0; category < CATEGORIES; category++)
        if (own & view->setup.deck.categories[category])
            cards |= MZC_CLUE_CARD(draw_card(random, own & view->setup.deck.categories[category]));
    return cards;
}

/* Information wins in the long run, but the game may not last: being able to guess right after the
 * answer counts too. */
static double worth_of(const struct belief *belief, const struct estimator *estimator,
                       mzc_clue_cards cards)
{
    const mzc_clue_setup *setup = &belief->view->setup;
    struct estimate estimate = mzi_estimate(estimator, cards);
    double worth = estimate.bits + belief->tuning->guess_worth * estimate.better_guess;
    double chance = belief->chances[first_card(cards & room_cards(setup))];
    if (setup->board)
        worth += belief->tuning->room_worth * chance * (1 - chance);
    return worth > 0 ? worth : 0;
}

mzc_status mzi_best_suggestions(const struct belief *belief, struct random *random,
                                mzc_clue_cards rooms, mzc_clue_triple best[MZC_CLUE_MAX_CARDS])
{
    const mzc_clue_view *view = belief->view;
    const mzc_clue_setup *setup = &view->setup;
    struct estimator estimator;
    mzc_status status =
        mzi_estimator_init(&estimator, &setup->deck, view->seat, belief->samples, belief->count);
    if (status != MZC_OK)
        return status;
    estimator.preferred = cards_seen_with_others(view);
    mzc_clue_cards cards = cards_worth_naming(view, random), triples[MOST_TRIPLES];
    if (setup->board)
        cards = (cards & ~room_cards(setup)) | rooms;
    FOR_EACH_CARD (room, rooms)
        best[room] = (mzc_clue_triple){0};
    for (size_t i = list_triples(&setup->deck, cards, triples); i-- > 0;) {
        mzc_clue_triple *so_far = &best[first_card(triples[i] & room_cards(setup))];
        double worth = worth_of(belief, &estimator, triples[i]);
        if ((!so_far->cards || worth > so_far->score) &&
            (setup->board || !has_suggested(view, triples[i])))
            *so_far = (mzc_clue_triple){triples[i], worth};
    }
    free(estimator.keys);
    return MZC_OK;
}

mzc_status mzi_choose_suggestion(struct decision *decision, const struct belief *belief)
{
    const mzc_clue_view *view = decision->view;
    mzc_clue_cards rooms = mzi_rooms_to_name(view);
    mzc_clue_triple best[MZC_CLUE_MAX_CARDS];
    mzc_status status = mzi_best_suggestions(belief, &decision->random, rooms, best);
    if (status != MZC_OK)
        return status;
    /* If no new suggestion is left, we know the envelope, and may as well name it. */
    mzc_clue_triple chosen = {belief->likeliest.cards, -1};
    FOR_EACH_CARD (room, rooms)
        if (best[room].cards && best[room].score > chosen.score)
            chosen = best[room];
    decision->action = (mzc_clue_action){MZC_CLUE_SUGGEST, .cards = chosen.cards};
    mzc_clue_cards own = chosen.cards & view->seen.hands[view->seat];
    give_reason(decision, own,
                own ? ", as its answer should tell you most, given that you hold {cards}"
                    : ", as its answer should tell you most");
    return MZC_OK;
}
