/* From a game to a seat's view of it, and back. All that hides a secret from a seat is here. */
#include "clue_game/legality.h"
#include "clue_game/referee.h"

/* ---- From a game to a view ---- */

static bool is_same_event(const mzc_clue_event *seen, const mzc_clue_event *real)
{
    bool is_hidden = seen->kind == MZC_CLUE_SHOW && !seen->cards;
    return seen->kind == real->kind && seen->seat == real->seat && seen->roll == real->roll &&
           (is_hidden || seen->cards == real->cards) && place_equal(seen->place, real->place);
}

/* Boards are compared only by their rooms, as the same board can have been read twice. */
static bool is_same_setup(const mzc_clue_setup *a, const mzc_clue_setup *b)
{
    return a->seats == b->seats && a->dice == b->dice && a->rounds == b->rounds &&
           !a->board == !b->board && strcmp(a->rooms, b->rooms) == 0 &&
           memcmp(a->tokens, b->tokens, (size_t)a->seats * sizeof *a->tokens) == 0;
}

/* A quick test, which looks at the last event only. */
static bool may_be_view_of(const mzc_clue_view *view, const mzc_clue_view *full)
{
    size_t count = view->count;
    return is_same_setup(&view->setup, &full->setup) && count <= full->count &&
           view->seen.hands[view->seat] == full->seen.hands[view->seat] &&
           (count == 0 || is_same_event(&view->events[count - 1], &full->events[count - 1]));
}

mzc_status mzc_clue_view_update(mzc_clue_view *view, const mzc_clue_game *game)
{
    if (!view || !game)
        return MZC_ERR_ARGUMENT;
    if (!may_be_view_of(view, &game->view))
        return MZC_ERR_STATE;
    if (!mzi_view_reserve(view, game->view.count))
        return MZC_ERR_MEMORY;
    mzc_clue_view draft = *view; /* An illegal event must leave the view as it was. */
    while (draft.count < game->view.count) {
        mzc_clue_event event = game->view.events[draft.count];
        if (event.kind == MZC_CLUE_SHOW && !sees_card_of(&draft, event.seat))
            event.cards = 0;
        if (!mzi_is_legal(&draft, &event, NULL))
            return MZC_ERR_STATE;
        mzi_view_append(&draft, &event);
    }
    *view = draft;
    return MZC_OK;
}

mzc_status mzc_clue_view_new(const mzc_clue_game *game, int seat, mzc_clue_view **out)
{
    CLEAR_RESULT(out, NULL);
    if (!game || !has_seat(&game->view.setup, seat) || !out)
        return MZC_ERR_ARGUMENT;
    mzc_clue_view *view;
    mzc_status status =
        mzc_clue_view_from_hand(&game->view.setup, seat, game->view.seen.hands[seat], &view);
    if (status == MZC_OK)
        status = mzc_clue_view_update(view, game);
    if (status == MZC_OK)
        *out = view;
    else
        mzc_clue_view_free(view);
    return status;
}

/* ---- From a view to a game ---- */

static mzc_status replay(const mzc_clue_view *view, mzc_clue_game *game)
{
    for (size_t i = 0; i < view->count; i++) {
        mzc_clue_event event = view->events[i];
        if (event.kind == MZC_CLUE_SHOW && event.seat != MZC_CLUE_NONE && !event.cards)
            event.cards = only_first(cards_to_show(&game->view, event.seat));
        mzc_status status = mzi_view_add(&game->view, event, NULL);
        if (status != MZC_OK)
            return status;
    }
    return mzi_referee_catch_up(game);
}

mzc_status mzc_clue_game_from_view(const mzc_clue_view *view, const mzc_clue_deal *deal,
                                   uint64_t seed, mzc_clue_game **out)
{
    CLEAR_RESULT(out, NULL);
    if (!view || !deal || !mzi_is_deal(&view->setup, deal) || !out)
        return MZC_ERR_ARGUMENT;
    for (int seat = 0; seat < view->setup.seats; seat++)
        if (view->seen.hands[seat] & ~deal->hands[seat])
            return MZC_ERR_STATE;
    mzc_clue_game *game = mzi_game_new(&view->setup, deal);
    mzc_status status = game ? replay(view, game) : MZC_ERR_MEMORY;
    if (status != MZC_OK) {
        mzc_clue_game_free(game);
        return status;
    }
    *out = game;
    return mzc_clue_game_set_seed(game, seed);
}
