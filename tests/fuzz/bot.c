/* Both ends of the talk with an outside bot. The text up to the first "?" is a view. Each later
 * line is tried as one more line of that view, and as an answer. Whatever a referee has said, the
 * players then choose an action that is on the view's list. */
#include "fuzz.h"

static void try_answer(const mzc_clue_setup *setup, const char *line, size_t length,
                       mzc_report *report)
{
    char *text;
    mzc_clue_action action, again;
    if (!parsed(mzc_clue_action_parse(setup, line, length, report, &action), report))
        return;
    require(mzc_clue_action_format(setup, action, &text) == MZC_OK);
    require_safe(text);
    require(mzc_clue_action_parse(setup, text, strlen(text), NULL, &again) == MZC_OK);
    require(again.kind == action.kind && again.cards == action.cards);
    mzc_string_free(text);
}

static void try_line(mzc_clue_view *view, const char *line, size_t length, mzc_report *report)
{
    size_t before = mzc_clue_view_event_count(view);
    mzc_status status = mzc_clue_view_add_line(view, line, length, report);
    bool taken = status != MZC_ERR_ARGUMENT && parsed(status, report);
    require(mzc_clue_view_event_count(view) - before <= taken);
}

static bool is_among(mzc_clue_action action, const mzc_clue_action *actions, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (actions[i].kind == action.kind && actions[i].cards == action.cards &&
            actions[i].place.room == action.place.room &&
            memcmp(&actions[i].place.cell, &action.place.cell, sizeof(mzc_cell)) == 0)
            return true;
    return false;
}

static void ask_players(const mzc_clue_view *view)
{
    static mzc_clue_action actions[MZC_CLUE_MAX_ACTIONS];
    size_t count;
    char *text;
    require(mzc_clue_view_list_actions(view, MZC_CLUE_WITH_ACCUSATIONS, actions,
                                       MZC_CLUE_MAX_ACTIONS, &count) == MZC_OK);
    mzc_status wanted = count > 0 ? MZC_OK : MZC_ERR_STATE;
    require(mzc_clue_view_format_question(view, &text) == wanted);
    mzc_string_free(text);
    for (size_t i = 0; mzc_clue_bot_builtin_name(i); i++) {
        mzc_clue_bot *bot;
        mzc_clue_action action;
        require(mzc_clue_bot_new(mzc_clue_bot_builtin_name(i), 1, &bot) == MZC_OK);
        require(mzc_clue_bot_advise(bot, view, &action, &text) == wanted);
        require(count == 0 || is_among(action, actions, count));
        require_safe(text ? text : "");
        mzc_string_free(text);
        mzc_clue_bot_free(bot);
    }
}

void fuzz(const char *text, size_t length, mzc_report *report)
{
    const char *end = text + length, *line = memchr(text, '?', length);
    line = line ? line : end;
    mzc_clue_view *view;
    if (!parsed(mzc_clue_view_parse(text, (size_t)(line - text), 0, report, &view), report))
        return;
    for (const char *next; line < end; line = next) {
        next = memchr(line, '\n', (size_t)(end - line));
        next = next ? next + 1 : end;
        try_answer(mzc_clue_view_setup(view), line, (size_t)(next - line), report);
        try_line(view, line, (size_t)(next - line), report);
    }
    ask_players(view);
    mzc_clue_view_free(view);
}
