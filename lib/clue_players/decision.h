/* One choice that a computer player has to make. */
#ifndef MZI_CLUE_PLAYERS_DECISION_H
#define MZI_CLUE_PLAYERS_DECISION_H

#include "clue_game/view.h"
#include "core/random.h"

struct decision {
    const mzc_clue_view *view; /* of a seat that has to act */
    struct random random;

    /* The player fills in the rest. */
    mzc_clue_action action;
    const char *reason; /* a static pattern for mzi_tell(), to follow "Roll" or the like */
    mzc_clue_cards reason_cards;
};

/* The cards that the view's seat has shown to another. */
static inline mzc_clue_cards cards_shown_to(const mzc_clue_view *view, int other)
{
    mzc_clue_cards shown = 0;
    for (size_t i = 1; i < view->count; i++) {
        const mzc_clue_event *event = &view->events[i];
        if (event->kind == MZC_CLUE_SHOW && event->seat == view->seat && event[-1].seat == other)
            shown |= event->cards;
    }
    return shown;
}

#endif
