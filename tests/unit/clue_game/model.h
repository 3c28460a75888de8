/* A plain referee, written from the rules and not from the library's. It leaves the movement of
 * tokens to clue.h, which has a model of its own. */
#ifndef TESTS_CLUE_GAME_MODEL_H
#define TESTS_CLUE_GAME_MODEL_H

#include "games.h"

enum { MOST_EVENTS = 1000 };

struct model {
    const mzc_clue_setup *setup;
    const mzc_clue_board *board;
    mzc_clue_state *state; /* NULL without a board; the caller frees it */
    mzc_clue_deal deal;
    struct random dice[MZC_CLUE_PLAYERS];
    mzc_clue_phase phase;
    int seats, turn, actor, round, roll, winner;
    bool out[MZC_CLUE_PLAYERS], forfeited[MZC_CLUE_PLAYERS];
    mzc_clue_cards named;
    mzc_clue_event events[MOST_EVENTS];
    int turns[MOST_EVENTS]; /* whose turn it was at each event */
    size_t count;
};

void model_begin(struct model *model, const mzc_clue_setup *setup, uint64_t seed);
bool model_allows(const struct model *model, mzc_clue_action action);
void model_apply(struct model *model, mzc_clue_action action);

/* An event as `seat` sees it, or as the referee does for MZC_CLUE_NONE. */
mzc_clue_event model_event(const struct model *model, size_t index, int seat);

#endif
