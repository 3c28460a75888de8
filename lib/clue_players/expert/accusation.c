/* Accusing now wins with the chance of the likeliest envelope. Waiting wins with a better chance,
 * but only if no rival gets there first. */
#include "clue_players/expert/accusation.h"

#include "clue_players/expert/mind.h"

/* The chance that a rival wins before our next turn, if the deal is true. That grows as it has
 * fewer envelopes left to try, and with the number of seats, as it gains from every suggestion
 * until then. One that has named cards which it knew to be in other hands is less of a threat. */
static double danger_from(const struct belief *belief, const mzc_clue_cards *deal, int seat)
{
    const struct history *history = &belief->history;
    const mzc_clue_setup *setup = history->setup;
    const struct tuning *tuning = belief->tuning;
    struct mind mind = mzi_mind_of(history, deal, seat);
    double effort = 1; /* the share of its suggestions that are of use to it */
    for (const struct exchange *own = history->exchanges; own < history->exchanges + history->count;
         own++) {
        if (own->seat != seat)
            continue;
        mzi_mind_deduce(&mind, own);
        FOR_EACH_CARD (card, own->cards & chosen_freely(setup) & mind.placed & ~mind.own)
            effort *= tuning->wasteful;
        mzi_mind_hear_answer(&mind, own);
    }
    mzi_mind_deduce(&mind, &history->exchanges[history->count]);
    int envelopes = 1;
    for (int category = 0; category < CATEGORIES; category++)
        envelopes *= count_cards(mind.candidates & setup->deck.categories[category]);

    double tries =
        (setup->seats - 1) * (setup->board ? tuning->board_rival_pace : tuning->rival_pace);
    double danger = envelopes > 1 ? tries / envelopes : 1;
    return effort * (danger < tuning->most_danger ? danger : tuning->most_danger);
}

static double chance_of_next_turn(const struct belief *belief)
{
    const mzc_clue_view *view = belief->view;
    double safe = 0, total = 0;
    for (size_t i = 0; i < belief->count; i++) {
        double chance = belief->samples[i].weight;
        total += chance;
        for (int seat = 0; seat < view->setup.seats; seat++)
            if (seat != view->seat && !view->position.out[seat])
                chance *= 1 - danger_from(belief, belief->samples[i].cards, seat);
        safe += chance;
    }
    return safe / total;
}

/* Nothing here is certain, so this never gives 0 or 100. */
static int percent(double chance)
{
    enum { MOST = 99 };
    int rounded = (int)(chance * (MOST + 1) + 0.5);
    return rounded < 1 ? 1 : rounded > MOST ? MOST : rounded;
}

void mzi_accuse_or_end(struct decision *decision, const struct belief *belief)
{
    mzc_clue_triple guess = belief->likeliest;
    const mzc_clue_view *view = belief->view;
    double progress = view->setup.board ? belief->tuning->board_progress : belief->tuning->progress;
    double next_turn = chance_of_next_turn(belief);
    decision->action = (mzc_clue_action){MZC_CLUE_ACCUSE, .cards = guess.cards};
    decision->reason_cards = guess.cards;
    if (view->position.round == view->setup.rounds) {
        decision->reason = mzi_phrase(", as it is about %d%% likely, and this is your last turn",
                                      percent(guess.score));
    } else if (guess.score > next_turn * (guess.score + (1 - guess.score) * progress)) {
        decision->reason = mzi_phrase(", as it is about %d%% likely, and the chance that a rival "
                                      "wins before your next turn is about %d%%",
                                      percent(guess.score), percent(1 - next_turn));
    } else {
        decision->action = (mzc_clue_action){.kind = MZC_CLUE_END};
        decision->reason = mzi_phrase(", as your best guess, {theory}, is about %d%% likely, and "
                                      "waiting is the better bet",
                                      percent(guess.score));
    }
}
