/* A record that is accepted reads back the same, can be told to a seat, and can be played on. */
#include "fuzz.h"

static void format_and_read_back(const mzc_clue_game *game)
{
    char *text, *text_again;
    mzc_clue_game *again;
    require(mzc_clue_game_format(game, &text) == MZC_OK);
    require(mzc_clue_game_parse(text, strlen(text), 0, NULL, &again) == MZC_OK);
    require(mzc_clue_game_format(again, &text_again) == MZC_OK);
    require(strcmp(text, text_again) == 0);
    mzc_string_free(text);
    mzc_string_free(text_again);
    mzc_clue_game_free(again);
}

static void tell_seat(const mzc_clue_game *game, int seat)
{
    char *text;
    mzc_clue_view *view, *again;
    require_safe(mzc_clue_game_name(game, seat));
    require(mzc_clue_view_new(game, seat, &view) == MZC_OK);
    for (size_t i = 0; mzc_clue_view_describe_event(view, i, &text) == MZC_OK; i++) {
        require_safe(text);
        mzc_string_free(text);
    }
    require(mzc_clue_view_format(view, &text) == MZC_OK);
    require(mzc_clue_view_parse(text, strlen(text), 0, NULL, &again) == MZC_OK);
    require(mzc_clue_view_event_count(again) == mzc_clue_view_event_count(view));
    mzc_string_free(text);

    mzc_clue_notebook *notebook;
    mzc_status status = mzc_clue_view_notebook(view, &notebook);
    require(status == MZC_OK || status == MZC_ERR_LIMIT);
    mzc_clue_notebook_free(notebook);
    mzc_clue_view_free(again);
    mzc_clue_view_free(view);
}

static void play_on(mzc_clue_game *game)
{
    require(mzc_clue_game_set_seed(game, 1) == MZC_OK);
    for (int i = 0; i < 10 && mzc_clue_game_phase(game) != MZC_CLUE_PHASE_OVER; i++) {
        mzc_clue_action first;
        size_t count;
        mzc_clue_game_list_actions(game, 0, &first, 1, &count);
        require(count > 0 && mzc_clue_game_apply(game, first) == MZC_OK);
    }
}

/* Making a large board again, or counting the deals of many seats, would take most of the time. */
static bool is_quick(const mzc_clue_game *game)
{
    const mzc_clue_setup *setup = mzc_clue_view_setup(mzc_clue_game_full_view(game));
    return mzc_clue_board_rows(mzc_clue_setup_board(setup)) < 10 &&
           mzc_clue_setup_seats(setup) <= 4;
}

void fuzz(const char *text, size_t length, mzc_report *report)
{
    mzc_clue_game *game;
    if (!parsed(mzc_clue_game_parse(text, length, 0, report, &game), report))
        return;
    if (is_quick(game)) {
        format_and_read_back(game);
        tell_seat(game, (int)(length % 2));
    }
    play_on(game);
    mzc_clue_game_free(game);
}
