/* A game's lifetime, seed and names. referee.c plays it. */
#include "clue_game/game.h"

#include "core/quote.h"
#include "core/unicode.h"

#include <stdlib.h>

/* ---- Lifetime ---- */

bool mzi_is_deal(const mzc_clue_setup *setup, const mzc_clue_deal *deal)
{
    mzc_clue_cards dealt = deal->envelope;
    for (int seat = 0; seat < MZC_CLUE_MAX_SEATS; seat++) {
        if (count_cards(deal->hands[seat]) != mzc_clue_setup_hand_size(setup, seat))
            return false;
        dealt |= deal->hands[seat];
    }
    return is_triple(&setup->deck, deal->envelope) && dealt == whole_deck(&setup->deck);
}

mzc_clue_game *mzi_game_new(const mzc_clue_setup *setup, const mzc_clue_deal *deal)
{
    mzc_clue_game *game = calloc(1, sizeof *game);
    if (game) {
        mzi_view_init(&game->view, setup, MZC_CLUE_NONE);
        game->view.seen = *deal;
    }
    return game;
}

mzc_status mzc_clue_game_from_deal(const mzc_clue_setup *setup, const mzc_clue_deal *deal,
                                   uint64_t seed, mzc_clue_game **out)
{
    CLEAR_RESULT(out, NULL);
    if (!setup || !deal || !mzi_is_deal(setup, deal) || !out)
        return MZC_ERR_ARGUMENT;
    *out = mzi_game_new(setup, deal);
    return *out ? mzc_clue_game_set_seed(*out, seed) : MZC_ERR_MEMORY;
}

mzc_status mzc_clue_game_new(const mzc_clue_setup *setup, uint64_t seed, mzc_clue_game **out)
{
    CLEAR_RESULT(out, NULL);
    if (!setup)
        return MZC_ERR_ARGUMENT;
    mzc_clue_deal deal = mzi_deal(setup, seed);
    return mzc_clue_game_from_deal(setup, &deal, seed, out);
}

/* Gets all the memory that a copy needs, so that the copying itself cannot fail half way. */
static bool make_room_for_copy(mzc_clue_game *to, const mzc_clue_game *from)
{
    for (int seat = 0; seat < SEATS; seat++) {
        struct buffer *name = &to->names[seat];
        size_t length = from->names[seat].length;
        if (length > name->length && !mzi_buffer_reserve(name, length - name->length)) {
            name->failed = false;
            return false;
        }
    }
    return mzi_view_reserve(&to->view, from->view.count);
}

mzc_status mzc_clue_game_copy(mzc_clue_game *to, const mzc_clue_game *from)
{
    if (!to || !from)
        return MZC_ERR_ARGUMENT;
    if (to == from)
        return MZC_OK;
    if (!make_room_for_copy(to, from))
        return MZC_ERR_MEMORY;
    mzi_game_setup_copy(&to->view.setup, &from->view.setup);
    to->view.position = from->view.position;
    to->view.seen = from->view.seen;
    to->view.count = from->view.count;
    if (from->view.count > 0)
        memcpy(to->view.events, from->view.events, from->view.count * sizeof *to->view.events);
    to->has_seed = from->has_seed;
    to->seed = from->seed;
    to->dice = from->dice;
    for (int seat = 0; seat < SEATS; seat++) {
        to->names[seat].length = 0;
        if (from->names[seat].length > 0)
            mzi_buffer_add(&to->names[seat], from->names[seat].data, from->names[seat].length);
    }
    return MZC_OK;
}

mzc_status mzc_clue_game_clone(const mzc_clue_game *game, mzc_clue_game **out)
{
    CLEAR_RESULT(out, NULL);
    if (!game || !out)
        return MZC_ERR_ARGUMENT;
    mzc_clue_game *copy = calloc(1, sizeof *copy);
    if (!copy || mzc_clue_game_copy(copy, game) != MZC_OK) {
        mzc_clue_game_free(copy);
        return MZC_ERR_MEMORY;
    }
    copy->view.seat = MZC_CLUE_NONE;
    *out = copy;
    return MZC_OK;
}

void mzc_clue_game_free(mzc_clue_game *game)
{
    if (!game)
        return;
    mzi_view_release(&game->view);
    for (int seat = 0; seat < SEATS; seat++)
        mzi_buffer_release(&game->names[seat]);
    free(game);
}

const mzc_clue_view *mzc_clue_game_full_view(const mzc_clue_game *game)
{
    return game ? &game->view : NULL;
}

/* ---- The seed ---- */

mzc_status mzc_clue_game_seed(const mzc_clue_game *game, uint64_t *out)
{
    CLEAR_RESULT(out, 0);
    if (!game || !out)
        return MZC_ERR_ARGUMENT;
    *out = game->seed;
    return game->has_seed ? MZC_OK : MZC_ERR_STATE;
}

mzc_status mzc_clue_game_set_seed(mzc_clue_game *game, uint64_t seed)
{
    if (!game)
        return MZC_ERR_ARGUMENT;
    game->has_seed = true;
    game->seed = seed;
    game->dice = mzi_dice_after(&game->view, seed);
    return MZC_OK;
}

/* ---- Names ---- */

const char *mzc_clue_game_name(const mzc_clue_game *game, int seat)
{
    if (!game || !has_seat(&game->view.setup, seat))
        return NULL;
    return game->names[seat].length > 0 ? game->names[seat].data : "";
}

static bool is_space(uint32_t c)
{
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

mzc_status mzi_game_set_name(mzc_clue_game *game, int seat, struct span name)
{
    while (!span_is_empty(name) && is_space((unsigned char)name.end[-1]))
        name.end--;
    struct buffer safe = {0};
    while (!span_is_empty(name) && safe.length <= LONGEST_SEAT_NAME) {
        uint32_t c = mzi_utf8_take(&name);
        if (!is_space(c))
            mzi_buffer_add_char(&safe, mzi_char_is_unsafe(c) ? REPLACEMENT_CHARACTER : c);
        else if (safe.length > 0)
            mzi_buffer_add_char(&safe, ' ');
    }
    bool too_long = safe.length > LONGEST_SEAT_NAME;
    mzi_buffer_add_char(&safe, '\0');
    if (too_long || safe.failed) {
        mzi_buffer_release(&safe);
        return too_long ? MZC_ERR_LIMIT : MZC_ERR_MEMORY;
    }
    mzi_buffer_release(&game->names[seat]);
    game->names[seat] = safe;
    return MZC_OK;
}

mzc_status mzc_clue_game_set_name(mzc_clue_game *game, int seat, const char *name)
{
    if (!game || !has_seat(&game->view.setup, seat) || !name)
        return MZC_ERR_ARGUMENT;
    mzc_status status = mzi_game_set_name(game, seat, span_of(name));
    return status == MZC_ERR_LIMIT ? MZC_ERR_ARGUMENT : status;
}
