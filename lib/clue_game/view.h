/* The inside of a view: a set-up, some known cards and the events so far. The referee's "full" view
 * is the same thing with every card known, so one body of rules serves games, records and seats. */
#ifndef MZI_CLUE_GAME_VIEW_H
#define MZI_CLUE_GAME_VIEW_H

#include "clue_game/position.h"

struct mzc_clue_view {
    mzc_clue_setup setup;
    int seat; /* or MZC_CLUE_NONE in the full view */
    struct position position;
    mzc_clue_deal seen; /* the cards that are known to be with each holder, with nothing deduced */
    mzc_clue_event *events;
    size_t count, capacity;
};

/* Starts a view that has seen no card, and has to be released. */
void mzi_view_init(mzc_clue_view *view, const mzc_clue_setup *setup, int seat);
void mzi_view_release(mzc_clue_view *view);

/* Makes room for `count` events in all. Returns false if there is no memory for that. */
bool mzi_view_reserve(mzc_clue_view *view, size_t count);

/* Adds a legal and tidy event, for which there is room. */
void mzi_view_append(mzc_clue_view *view, const mzc_clue_event *event);

/* An event as views keep it: with zero for the members that its kind does not use, and with the
 * flag V in a room. */
mzc_clue_event mzi_tidy_event(mzc_clue_event event);

/* Whether the view has the whole of a seat's hand. */
static inline bool knows_hand(const mzc_clue_view *view, int seat)
{
    return view->seat == MZC_CLUE_NONE || view->seat == seat;
}

/* Whether the view gets to see the card that `shower` shows in the present turn. */
static inline bool sees_card_of(const mzc_clue_view *view, int shower)
{
    return knows_hand(view, shower) || view->seat == view->position.turn;
}

/* The named cards that a seat has been seen to hold, while a suggestion waits for its answer. */
static inline mzc_clue_cards cards_to_show(const mzc_clue_view *view, int seat)
{
    return view->seen.hands[seat] & view->position.suggestion;
}

/* The first seat after the suggester that has such a card, or MZC_CLUE_NONE. */
int mzi_first_seen_shower(const mzc_clue_view *view);

/* The seat that has to act, or MZC_CLUE_NONE. A seat's view cannot tell who has to show, so it
 * gives the first that it knows to be able to. */
int mzi_view_actor(const mzc_clue_view *view);

/* Whether it is a seat's view, and that seat may be the one that has to act. */
bool mzi_view_has_choice(const mzc_clue_view *view);

#endif
