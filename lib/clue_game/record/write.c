/* Writes records and views. */
#include "clue_game/record/write.h"

#include "clue_game/game.h"
#include "clue_game/record/header.h"

#include <inttypes.h>

/* ---- Words ---- */

void mzi_write_card_words(struct buffer *out, const mzc_clue_setup *setup, mzc_clue_cards cards)
{
    FOR_EACH_CARD (card, cards) {
        mzi_buffer_add_char(out, ' ');
        if (card < FIRST_ROOM)
            mzi_buffer_add_string(out, mzi_card_word(setup, card));
        else
            mzi_buffer_add(out, &setup->rooms[card - FIRST_ROOM], 1);
    }
}

void mzi_write_place_word(struct buffer *out, mzc_clue_place place)
{
    if (place.room)
        mzi_buffer_printf(out, " %c", place.room);
    else
        mzi_buffer_printf(out, " %d,%d", place.cell.row, place.cell.col);
}

static void end_with_cards(struct buffer *out, const mzc_clue_setup *setup, mzc_clue_cards cards)
{
    mzi_write_card_words(out, setup, cards);
    mzi_buffer_add_char(out, '\n');
}

/* ---- Lines ---- */

static void write_event(struct buffer *out, const mzc_clue_setup *setup,
                        const mzc_clue_event *event)
{
    mzi_buffer_add_string(out, mzc_clue_event_kind_name(event->kind));
    if (event->seat == MZC_CLUE_NONE)
        mzi_buffer_add_string(out, " none");
    else
        mzi_buffer_printf(out, " %d", event->seat);
    mzi_write_card_words(out, setup, event->cards);
    if (event->kind == MZC_CLUE_ROLL)
        mzi_buffer_printf(out, " %d", event->roll);
    else if (event->kind == MZC_CLUE_MOVE || event->kind == MZC_CLUE_PASSAGE)
        mzi_write_place_word(out, event->place);
    else if (event->kind == MZC_CLUE_ACCUSE)
        mzi_buffer_add_string(out, event->right ? " right" : " wrong");
    mzi_buffer_add_char(out, '\n');
}

static mzc_status finish_with_events(struct buffer *text, const mzc_clue_view *view, size_t first,
                                     char **out)
{
    for (size_t i = first; i < view->count; i++)
        write_event(text, &view->setup, &view->events[i]);
    return mzi_buffer_finish(text, out);
}

static void quote_board(struct buffer *out, const mzc_clue_board *board)
{
    struct lines lines = lines_of(span_of(board->text));
    for (struct line line; mzi_lines_next(&lines, &line);) {
        mzi_buffer_add_string(out, "| ");
        mzi_buffer_add(out, line.text.start, span_length(line.text));
        mzi_buffer_add_char(out, '\n');
    }
}

/* A view quotes even a built-in board, as an outside bot has no other way to know it. */
static void write_rules(struct buffer *out, const mzc_clue_setup *setup, bool is_view)
{
    mzi_buffer_printf(out, "clue-game %d\nboard %s\n", RECORD_VERSION,
                      mzc_clue_setup_board_name(setup));
    if (setup->board && (is_view || !setup->board->builtin_name))
        quote_board(out, setup->board);
    mzi_buffer_printf(out, "dice %d\nrounds %d\nrooms", setup->dice, setup->rounds);
    end_with_cards(out, setup, room_cards(setup));
}

static void write_seat(struct buffer *out, const mzc_clue_setup *setup, int seat, const char *name)
{
    mzi_buffer_printf(out, "seat %d %s %d%s%s\n", seat, seat_name(setup, seat),
                      setup->deck.sizes[seat], *name ? " " : "", name);
}

static void write_hand(struct buffer *out, const mzc_clue_view *view, int seat)
{
    mzi_buffer_printf(out, "hand %d", seat);
    end_with_cards(out, &view->setup, view->seen.hands[seat]);
}

/* ---- Whole texts ---- */

mzc_status mzc_clue_game_format(const mzc_clue_game *game, char **out)
{
    CLEAR_RESULT(out, NULL);
    if (!game || !out)
        return MZC_ERR_ARGUMENT;
    const mzc_clue_setup *setup = &game->view.setup;
    struct buffer text = {0};
    write_rules(&text, setup, false);
    if (game->has_seed)
        mzi_buffer_printf(&text, "seed %" PRIu64 "\n", game->seed);
    for (int seat = 0; seat < setup->seats; seat++)
        write_seat(&text, setup, seat, mzc_clue_game_name(game, seat));
    for (int seat = 0; seat < setup->seats; seat++)
        write_hand(&text, &game->view, seat);
    mzi_buffer_add_string(&text, "envelope");
    end_with_cards(&text, setup, game->view.seen.envelope);
    return finish_with_events(&text, &game->view, 0, out);
}

mzc_status mzc_clue_view_format(const mzc_clue_view *view, char **out)
{
    CLEAR_RESULT(out, NULL);
    if (!view || !out)
        return MZC_ERR_ARGUMENT;
    if (view->seat == MZC_CLUE_NONE)
        return MZC_ERR_STATE;
    struct buffer text = {0};
    write_rules(&text, &view->setup, true);
    mzi_buffer_printf(&text, "you %d\n", view->seat);
    for (int seat = 0; seat < view->setup.seats; seat++)
        write_seat(&text, &view->setup, seat, "");
    write_hand(&text, view, view->seat);
    return finish_with_events(&text, view, 0, out);
}

mzc_status mzc_clue_view_format_events(const mzc_clue_view *view, size_t first, char **out)
{
    CLEAR_RESULT(out, NULL);
    if (!view || first > view->count || !out)
        return MZC_ERR_ARGUMENT;
    return finish_with_events(&(struct buffer){0}, view, first, out);
}
