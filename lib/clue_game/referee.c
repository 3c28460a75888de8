#include "clue_game/referee.h"

#include "clue_game/actions.h"
#include "clue_game/legality.h"

mzc_clue_phase mzc_clue_game_phase(const mzc_clue_game *game)
{
    return game ? game->view.position.phase : 0;
}

int mzc_clue_game_actor(const mzc_clue_game *game)
{
    return game ? mzi_view_actor(&game->view) : MZC_CLUE_NONE;
}

int mzc_clue_game_winner(const mzc_clue_game *game)
{
    return game ? game->view.position.winner : MZC_CLUE_NONE;
}

mzc_status mzc_clue_game_list_actions(const mzc_clue_game *game, unsigned flags,
                                      mzc_clue_action *actions, size_t capacity, size_t *count)
{
    return mzi_list_actions(game ? &game->view : NULL, flags, actions, capacity, count);
}

/* Adds any event that needs no choice, for which there must be room. Two are never due in a row. */
static void add_due_event(mzc_clue_view *view)
{
    const struct position *position = &view->position;
    if (position->phase == MZC_CLUE_PHASE_SHOW) {
        mzc_clue_event show = {MZC_CLUE_SHOW, .seat = mzi_first_seen_shower(view)};
        if (show.seat != MZC_CLUE_NONE && position->forfeited[show.seat])
            show.cards = only_first(cards_to_show(view, show.seat));
        if (show.seat == MZC_CLUE_NONE || show.cards)
            mzi_view_append(view, &show);
    } else if (position->phase == MZC_CLUE_PHASE_OVER && !position->closed) {
        mzi_view_append(
            view, &(mzc_clue_event){MZC_CLUE_OVER, position->winner, .cards = view->seen.envelope});
    }
}

mzc_status mzi_referee_catch_up(mzc_clue_game *game)
{
    if (!mzi_view_reserve(&game->view, game->view.count + 1))
        return MZC_ERR_MEMORY;
    add_due_event(&game->view);
    return MZC_OK;
}

/* Works out the event that an action would lead to, and whether that is legal. A roll is drawn from
 * `dice`, which the caller can keep or drop. */
static bool judge(const mzc_clue_game *game, mzc_clue_action action, struct dice *dice,
                  mzc_clue_event *event, struct buffer *why)
{
    const mzc_clue_view *view = &game->view;
    *event = (mzc_clue_event){action.kind, mzi_view_actor(view), action.cards, action.place,
                              .right = action.cards == view->seen.envelope};
    if (action.kind == MZC_CLUE_ROLL)
        event->roll = mzi_roll(&dice->streams[view->position.turn], view->setup.dice);
    if (action.kind == MZC_CLUE_PASSAGE)
        event->place.room = mover_passage(&view->setup, &view->position);
    *event = mzi_tidy_event(*event);
    if (!mzi_is_legal(view, event, why))
        return false;
    bool lacks_seed = action.kind == MZC_CLUE_ROLL && !game->has_seed;
    if (lacks_seed && why)
        mzi_buffer_add_string(why, "the game has no seed to roll the dice with");
    return !lacks_seed;
}

mzc_status mzc_clue_game_apply(mzc_clue_game *game, mzc_clue_action action)
{
    if (!game || !mzc_clue_event_kind_name(action.kind))
        return MZC_ERR_ARGUMENT;
    struct dice dice = game->dice;
    mzc_clue_event event;
    if (!judge(game, action, &dice, &event, NULL))
        return MZC_ERR_STATE;
    if (!mzi_view_reserve(&game->view, game->view.count + 2))
        return MZC_ERR_MEMORY;
    game->dice = dice;
    mzi_view_append(&game->view, &event);
    add_due_event(&game->view);
    return MZC_OK;
}

mzc_status mzc_clue_game_explain_action(const mzc_clue_game *game, mzc_clue_action action,
                                        char **out)
{
    CLEAR_RESULT(out, NULL);
    if (!game || !mzc_clue_event_kind_name(action.kind) || !out)
        return MZC_ERR_ARGUMENT;
    struct dice dice = game->dice;
    mzc_clue_event event;
    struct buffer why = {0};
    return judge(game, action, &dice, &event, &why) ? MZC_ERR_STATE : mzi_buffer_finish(&why, out);
}
