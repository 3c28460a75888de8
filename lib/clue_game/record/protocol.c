/* The questions that an outside bot is asked, and its answers. */
#include "clue_game/actions.h"
#include "clue_game/record/words.h"
#include "clue_game/record/write.h"
#include "core/text.h"

/* ---- Questions ---- */

static void write_state_line(struct buffer *out, const mzc_clue_state *state)
{
    char *text;
    if (mzc_clue_state_format(state, &text) == MZC_OK)
        mzi_buffer_printf(out, "state %s\n", text);
    else
        out->failed = true;
    mzc_string_free(text);
}

static void write_ways_to_begin(struct buffer *out, const mzc_clue_view *view)
{
    mzc_clue_action actions[3];
    size_t count;
    mzi_list_actions(view, 0, actions, COUNT_OF(actions), &count);
    for (size_t i = 0; i < count; i++)
        mzi_buffer_printf(out, " %s", mzc_clue_event_kind_name(actions[i].kind));
}

static void write_destinations(struct buffer *out, const mzc_clue_view *view)
{
    node_id ends[MAX_NODES];
    size_t count = mzi_list_move_ends(view, ends);
    for (size_t i = 0; i < count; i++)
        mzi_write_place_word(out, place_at(view->setup.board, ends[i]));
}

mzc_status mzc_clue_view_format_question(const mzc_clue_view *view, char **out)
{
    CLEAR_RESULT(out, NULL);
    if (!view || !out)
        return MZC_ERR_ARGUMENT;
    if (!mzi_view_has_choice(view))
        return MZC_ERR_STATE;
    struct buffer text = {0};
    mzc_clue_phase phase = view->position.phase;
    if (phase == MZC_CLUE_PHASE_TURN)
        write_state_line(&text, &view->position.state);
    mzi_buffer_printf(&text, "? %s", mzc_clue_phase_name(phase));
    if (phase == MZC_CLUE_PHASE_TURN)
        write_ways_to_begin(&text, view);
    else if (phase == MZC_CLUE_PHASE_MOVE)
        write_destinations(&text, view);
    else if (phase == MZC_CLUE_PHASE_SUGGEST)
        mzi_write_card_words(&text, &view->setup, mzi_rooms_to_name(view));
    else if (phase == MZC_CLUE_PHASE_SHOW)
        mzi_write_card_words(&text, &view->setup, cards_to_show(view, view->seat));
    mzi_buffer_add_char(&text, '\n');
    return mzi_buffer_finish(&text, out);
}

/* ---- Answers ---- */

static bool is_action(mzc_clue_event_kind kind)
{
    return mzc_clue_event_kind_name(kind) && kind != MZC_CLUE_OVER;
}

static int cards_named_by(mzc_clue_event_kind kind)
{
    return kind == MZC_CLUE_SUGGEST || kind == MZC_CLUE_ACCUSE ? CATEGORIES : kind == MZC_CLUE_SHOW;
}

static bool read_action(struct words *words, const mzc_clue_setup *setup, mzc_clue_action *action)
{
    action->kind = mzi_kind_of_word(words);
    if (!is_action(action->kind))
        return mzi_expected(words, "roll, passage, stay, move, suggest, pass, show, accuse or end");
    return mzi_next_word(words) &&
           (action->kind == MZC_CLUE_MOVE
                ? mzi_read_place_word(words, &action->place)
                : mzi_read_card_words(words, setup, cards_named_by(action->kind),
                                      &action->cards)) &&
           mzi_read_line_end(words);
}

mzc_status mzc_clue_action_parse(const mzc_clue_setup *setup, const char *text, size_t length,
                                 mzc_report *report, mzc_clue_action *out)
{
    CLEAR_RESULT(out, (mzc_clue_action){0});
    struct words words = {.reporter = mzi_reporter_begin(report)};
    if (!setup || !out)
        return MZC_ERR_ARGUMENT;
    struct text answer;
    mzc_status status = mzi_text_open((struct source){.bytes = text, .length = length}, MEBIBYTE,
                                      &words.reporter, &answer);
    if (status != MZC_OK)
        return status;
    struct lines lines = lines_of(answer.span);
    struct line line = {answer.span, 1};
    mzi_lines_next(&lines, &line);
    mzi_words_begin(&words, line);
    mzc_clue_action action = {0};
    for (bool good = read_action(&words, setup, &action); good && mzi_lines_next(&lines, &line);) {
        mzi_words_begin(&words, line);
        good = span_is_empty(words.word) || mzi_expected(&words, "just one line");
    }
    mzi_text_close(&answer);
    status = mzi_reporter_status(&words.reporter);
    if (status == MZC_OK)
        *out = action;
    return status;
}

mzc_status mzc_clue_action_format(const mzc_clue_setup *setup, mzc_clue_action action, char **out)
{
    CLEAR_RESULT(out, NULL);
    if (!setup || !is_action(action.kind) || !out)
        return MZC_ERR_ARGUMENT;
    bool moves = action.kind == MZC_CLUE_MOVE;
    mzc_clue_cards cards = cards_named_by(action.kind) ? action.cards : 0;
    if (cards & ~whole_deck(&setup->deck) ||
        (moves && action.place.room && !is_upper(action.place.room)))
        return MZC_ERR_ARGUMENT;
    struct buffer text = {0};
    mzi_buffer_add_string(&text, mzc_clue_event_kind_name(action.kind));
    mzi_write_card_words(&text, setup, cards);
    if (moves)
        mzi_write_place_word(&text, action.place);
    return mzi_buffer_finish(&text, out);
}
