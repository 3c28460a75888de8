/* Players, and the places of their tokens. */
#include "clue/state.h"

#include "cards/deck.h"
#include "core/macros.h"

#include <stdlib.h>

/* ---- Players ---- */

const char *mzc_clue_player_name(int player)
{
    return is_player(player) ? mzi_standard_cards(MZC_CLUE_SUSPECTS)[player] : NULL;
}

bool mzi_player_named(struct span name, int *out)
{
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++) {
        if (mzi_span_is(name, mzc_clue_player_name(player))) {
            *out = player;
            return true;
        }
    }
    return false;
}

mzc_status mzc_clue_player_find(const char *name, int *out)
{
    CLEAR_RESULT(out, 0);
    if (!name || !out)
        return MZC_ERR_ARGUMENT;
    return mzi_player_named(span_of(name), out) ? MZC_OK : MZC_ERR_INPUT;
}

/* ---- States ---- */

mzc_status mzc_clue_state_new(const mzc_clue_board *board, mzc_clue_state **out)
{
    CLEAR_RESULT(out, NULL);
    mzc_clue_state start = {0};
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++) {
        mzc_status status = mzc_clue_board_start(board, player, &start.places[player].cell);
        if (status != MZC_OK)
            return status;
    }
    return mzc_clue_state_clone(&start, out);
}

mzc_status mzc_clue_state_clone(const mzc_clue_state *state, mzc_clue_state **out)
{
    CLEAR_RESULT(out, NULL);
    if (!state || !out)
        return MZC_ERR_ARGUMENT;
    *out = malloc(sizeof **out);
    if (!*out)
        return MZC_ERR_MEMORY;
    **out = *state;
    return MZC_OK;
}

void mzc_clue_state_free(mzc_clue_state *state)
{
    free(state);
}

bool mzc_clue_state_equal(const mzc_clue_state *a, const mzc_clue_state *b)
{
    if (!a || !b)
        return false;
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++)
        if (!place_equal(a->places[player], b->places[player]))
            return false;
    return true;
}

mzc_status mzc_clue_state_get(const mzc_clue_state *state, int player, mzc_clue_place *out)
{
    CLEAR_RESULT(out, (mzc_clue_place){0});
    if (!state || !is_player(player) || !out)
        return MZC_ERR_ARGUMENT;
    *out = state->places[player];
    return MZC_OK;
}

mzc_status mzc_clue_state_set(mzc_clue_state *state, int player, mzc_clue_place place)
{
    if (!state || !is_player(player) || !place_is_well_formed(place))
        return MZC_ERR_ARGUMENT;
    state->places[player] = place_tidied(place);
    return MZC_OK;
}
