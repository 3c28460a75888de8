/* A game of Clue as YAML. */
#include "export/yaml/document.h"

#include <mazeclue/export.h>

static void write_cards(struct document *document, const char *key, const mzc_clue_setup *setup,
                        mzc_clue_cards cards)
{
    mzi_yaml_open_list(document, key, LAYOUT_ONE_LINE);
    for (int card = 0; card < MZC_CLUE_MAX_CARDS; card++)
        if (cards & MZC_CLUE_CARD(card))
            mzi_yaml_string(document, NULL, mzc_clue_setup_card_name(setup, card));
    mzi_yaml_close_list(document);
}

static void write_seat_number(struct document *document, const char *key, int seat)
{
    if (seat == MZC_CLUE_NONE)
        mzi_yaml_string(document, key, NULL);
    else
        mzi_yaml_int(document, key, seat);
}

static void write_rules(struct document *document, const mzc_clue_setup *setup)
{
    mzi_yaml_string(document, "board", mzc_clue_setup_board_name(setup));
    mzi_yaml_int(document, "dice", mzc_clue_setup_dice(setup));
    mzi_yaml_int(document, "rounds", mzc_clue_setup_rounds(setup));
    mzi_yaml_open_list(document, "rooms", LAYOUT_BLOCK);
    for (int card = 0; card < MZC_CLUE_MAX_CARDS; card++) {
        if (!mzc_clue_setup_card_room(setup, card))
            continue;
        mzi_yaml_open_map(document, NULL, LAYOUT_ONE_LINE);
        mzi_yaml_letter(document, "letter", mzc_clue_setup_card_room(setup, card));
        mzi_yaml_string(document, "name", mzc_clue_setup_card_name(setup, card));
        mzi_yaml_close_map(document);
    }
    mzi_yaml_close_list(document);
}

static void write_deal(struct document *document, const mzc_clue_game *game)
{
    const mzc_clue_view *view = mzc_clue_game_full_view(game);
    const mzc_clue_setup *setup = mzc_clue_view_setup(view);
    mzi_yaml_open_list(document, "seats", LAYOUT_BLOCK);
    for (int seat = 0; seat < mzc_clue_setup_seats(setup); seat++) {
        mzi_yaml_open_map(document, NULL, LAYOUT_BLOCK);
        mzi_yaml_string(document, "name", mzc_clue_game_name(game, seat));
        mzi_yaml_string(document, "token", mzc_clue_player_name(mzc_clue_setup_token(setup, seat)));
        write_cards(document, "hand", setup, mzc_clue_view_cards(view, seat));
        mzi_yaml_bool(document, "out", mzc_clue_view_is_out(view, seat));
        mzi_yaml_close_map(document);
    }
    mzi_yaml_close_list(document);
    write_cards(document, "envelope", setup, mzc_clue_view_cards(view, MZC_CLUE_ENVELOPE));
}

static void write_event(struct document *document, const mzc_clue_setup *setup,
                        mzc_clue_event event)
{
    mzi_yaml_open_map(document, NULL, LAYOUT_ONE_LINE);
    mzi_yaml_string(document, "kind", mzc_clue_event_kind_name(event.kind));
    write_seat_number(document, "seat", event.seat);
    if (event.kind == MZC_CLUE_ROLL)
        mzi_yaml_int(document, "roll", event.roll);
    if (event.place.room)
        mzi_yaml_letter(document, "room", event.place.room);
    else if (event.kind == MZC_CLUE_MOVE)
        mzi_yaml_row_and_col(document, event.place.cell);
    if (event.cards)
        write_cards(document, "cards", setup, event.cards);
    if (event.kind == MZC_CLUE_ACCUSE)
        mzi_yaml_bool(document, "right", event.right);
    mzi_yaml_close_map(document);
}

mzc_status mzc_clue_game_export_yaml(const mzc_clue_game *game, char **out)
{
    CLEAR_RESULT(out, NULL);
    if (!game || !out)
        return MZC_ERR_ARGUMENT;
    const mzc_clue_view *view = mzc_clue_game_full_view(game);
    const mzc_clue_setup *setup = mzc_clue_view_setup(view);
    struct document document;
    mzi_yaml_begin(&document, "clue-game");
    write_rules(&document, setup);
    uint64_t seed;
    if (mzc_clue_game_seed(game, &seed) == MZC_OK)
        mzi_yaml_uint64(&document, "seed", seed);
    else
        mzi_yaml_string(&document, "seed", NULL);
    write_deal(&document, game);
    mzi_yaml_string(&document, "phase", mzc_clue_phase_name(mzc_clue_game_phase(game)));
    write_seat_number(&document, "winner", mzc_clue_game_winner(game));
    mzi_yaml_open_list(&document, "events", LAYOUT_BLOCK);
    mzc_clue_event event;
    for (size_t i = 0; mzc_clue_view_event_at(view, i, &event) == MZC_OK; i++)
        write_event(&document, setup, event);
    mzi_yaml_close_list(&document);
    return mzi_yaml_finish(&document, out);
}
