/* Random games of Clue, for tests and benchmarks. It needs no test framework. */
#ifndef TESTS_NOTEBOOK_GAMES_H
#define TESTS_NOTEBOOK_GAMES_H

#include "core/random.h"
#include "notebook/setup.h"

struct deal {
    struct setup setup;
    mzc_clue_cards cards[HOLDERS];
};

/* The setup of a notebook that has these open cards. */
struct setup setup_of(const mzc_clue_notebook *notebook, mzc_clue_cards open);

struct deal random_deal(struct random *random, const struct setup *setup);
mzc_clue_cards random_card(struct random *random, mzc_clue_cards among);
mzc_clue_cards random_triple(struct random *random, const struct setup *setup);

/* The first player after `player` who holds one of the cards, or MZC_CLUE_NONE. */
int first_to_show(const struct deal *deal, int player, mzc_clue_cards cards);

/* A random suggestion or poll by `player`, as `viewer` sees it, who may be MZC_CLUE_NONE. */
mzc_clue_fact random_suggestion(struct random *random, const struct deal *deal, int player,
                                int viewer);

#endif
