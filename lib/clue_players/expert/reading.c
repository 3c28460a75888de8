/* The model is that a seat picks each card of a suggestion by going through its habits in order,
 * and names a random candidate if it follows none. The likelihood is summed over all the strengths
 * and styles that the seat might have. So its style is never decided on: the ones that explain its
 * play simply come to count for most. */
#include "clue_players/expert/reading.h"

#include "clue_players/expert/mind.h"

#include <string.h>

/* ---- Habits ---- */

static void set_habit(struct reader *reader, enum habit habit, double never, double rate)
{
    const struct tuning *tuning = reader->tuning;
    const double rates[STRENGTHS] = {tuning->slip_rate, rate, tuning->eager_rate};
    const double chances[STRENGTHS] = {never, (1 - never) * (1 - tuning->eager),
                                       (1 - never) * tuning->eager};
    for (int strength = 0; strength < STRENGTHS; strength++) {
        reader->rates[habit][false][strength] = 1 - rates[strength];
        reader->rates[habit][true][strength] = rates[strength];
        reader->at_first[PLAIN].chances[habit][strength] = chances[strength];
    }
}

void mzi_reader_init(struct reader *reader, const struct history *history, int seat,
                     const struct tuning *tuning)
{
    *reader = (struct reader){history, tuning, .seat = seat};
    set_habit(reader, REPEATS, 0, tuning->repeat_rate);
    set_habit(reader, NAMES_OWN, tuning->persistent_own_never, tuning->own_rate);
    set_habit(reader, NAMES_PAIR, tuning->pair_never, tuning->own_rate);
    set_habit(reader, NAMES_SOLVED, tuning->solved_never, tuning->solved_rate);
    set_habit(reader, NAMES_SEEN, tuning->known_never, tuning->known_rate);
    set_habit(reader, NAMES_DEDUCED, tuning->known_never, tuning->known_rate);
    reader->at_first[PERSISTENT] = reader->at_first[PLAIN];
    set_habit(reader, NAMES_OWN, tuning->own_never, tuning->own_rate);
}

/* ---- One seat ---- */

/* The reading of one seat in one deal, as far as it has got. */
struct reading {
    const struct reader *reader;
    struct mind mind;
    mzc_clue_cards last_named;
    struct habits habits[STYLES];
    double choices[STYLES]; /* the product of the numbers of cards that it has picked among */
    double factor;          /* all else, which is the same for both styles */
};

/* The cards that a habit would have a seat name. */
struct offer {
    enum habit habit;
    mzc_clue_cards cards;
};

static void read_choice(struct reading *reading, enum style style, const struct offer *offers,
                        size_t count, mzc_clue_cards left, mzc_clue_cards card)
{
    for (const struct offer *offer = offers; offer < offers + count; offer++) {
        if (!(offer->cards & left))
            continue;
        bool follows = offer->cards & card;
        const double *rates = reading->reader->rates[offer->habit][follows];
        for (int strength = 0; strength < STRENGTHS; strength++)
            reading->habits[style].chances[offer->habit][strength] *= rates[strength];
        left &= follows ? offer->cards : ~offer->cards;
        if (follows)
            break;
    }
    reading->choices[style] *= count_cards(left);
}

static void read_card(struct reading *reading, mzc_clue_cards category, mzc_clue_cards card)
{
    const struct mind *mind = &reading->mind;
    int open = count_cards(mind->candidates & category);
    const struct offer offers[] = {
        {REPEATS, reading->last_named & (mind->own | mind->candidates)},
        {open > 2    ? NAMES_OWN
         : open == 2 ? NAMES_PAIR
                     : NAMES_SOLVED,
         mind->own},
        {NAMES_SEEN, mind->seen},
        {NAMES_DEDUCED, ~(mind->own | mind->seen | mind->candidates)},
    };
    read_choice(reading, PERSISTENT, offers, COUNT_OF(offers), category, card);
    read_choice(reading, PLAIN, offers + 1, COUNT_OF(offers) - 1, category, card);
    reading->factor *= count_cards(category); /* so that naming any card at random scores 1 */
}

static void read_suggestion(struct reading *reading, mzc_clue_cards cards)
{
    const mzc_clue_setup *setup = reading->reader->history->setup;
    const struct tuning *tuning = reading->reader->tuning;
    for (int category = 0; category < (setup->board ? MZC_CLUE_ROOMS : CATEGORIES); category++)
        read_card(reading, setup->deck.categories[category],
                  cards & setup->deck.categories[category]);
    /* On a board the dice have much say in the room, so it tells less. */
    mzc_clue_cards room = cards & room_cards(setup);
    if (setup->board && !(room & reading->mind.candidates))
        reading->factor *= room & reading->mind.own ? tuning->own_room : tuning->known_room;
    reading->last_named = cards;
}

static double likelihood_in_style(const struct reading *reading, enum style style)
{
    double likelihood = reading->factor / reading->choices[style];
    for (int habit = 0; habit < HABITS; habit++) {
        const double *chances = reading->habits[style].chances[habit];
        likelihood *= chances[NEVER] + chances[SOMETIMES] + chances[EAGERLY];
    }
    return likelihood;
}

static double read_seat(const struct reader *reader, const mzc_clue_cards *deal, int seat)
{
    const struct history *history = reader->history;
    const struct tuning *tuning = reader->tuning;
    struct reading reading = {reader, mzi_mind_of(history, deal, seat), .choices = {1, 1},
                              .factor = 1};
    memcpy(reading.habits, reader->at_first, sizeof reading.habits);
    bool missed_a_win = false;
    for (int i = 0; i < history->count; i++) {
        const struct exchange *exchange = &history->exchanges[i];
        if (exchange->seat != seat)
            continue;
        mzi_mind_deduce(&reading.mind, exchange);
        read_suggestion(&reading, exchange->cards);
        reading.factor *= mzi_mind_hear_answer(&reading.mind, exchange);
        missed_a_win |= exchange->was_silent && reading.mind.candidates == deal[ENVELOPE];
    }
    reading.factor *= missed_a_win ? tuning->silence : 1;
    return tuning->careless + tuning->persistent * likelihood_in_style(&reading, PERSISTENT) +
           (1 - tuning->persistent) * likelihood_in_style(&reading, PLAIN);
}

/* ---- All seats ---- */

/* A seat that had several cards to show us was less likely to pick the one that we saw. */
static double read_shows(const struct reader *reader, const mzc_clue_cards *deal)
{
    double likelihood = 1;
    mzc_clue_cards seen = 0;
    for (int i = 0; i < reader->history->count; i++) {
        const struct exchange *exchange = &reader->history->exchanges[i];
        if (exchange->seat != reader->seat || !(exchange->shown & ~seen))
            continue;
        mzc_clue_cards held = exchange->cards & deal[exchange->shower];
        likelihood *= held & seen ? reader->tuning->needless_show : 1.0 / count_cards(held);
        seen |= exchange->shown;
    }
    return likelihood;
}

double mzi_likelihood(const struct reader *reader, const mzc_clue_cards *deal)
{
    double likelihood = read_shows(reader, deal);
    for (int seat = 0; seat < reader->history->setup->seats; seat++)
        if (seat != reader->seat)
            likelihood *= read_seat(reader, deal, seat);
    return likelihood;
}
