/* A formatted notebook reads back the same, also after a line is typed or a fact is taken back. */
#include "fuzz.h"

static void require_same(const mzc_clue_notebook *a, const mzc_clue_notebook *b)
{
    require(mzc_clue_notebook_players(a) == mzc_clue_notebook_players(b));
    for (int player = 0; player < mzc_clue_notebook_players(a); player++) {
        require_safe(mzc_clue_notebook_player_name(a, player));
        require(strcmp(mzc_clue_notebook_player_name(a, player),
                       mzc_clue_notebook_player_name(b, player)) == 0);
        require(mzc_clue_notebook_hand_size(a, player) == mzc_clue_notebook_hand_size(b, player));
    }
    require(mzc_clue_notebook_fact_count(a) == mzc_clue_notebook_fact_count(b));
    for (size_t i = 0; i < mzc_clue_notebook_fact_count(a); i++) {
        mzc_clue_fact in_a, in_b;
        mzc_clue_notebook_fact_at(a, i, &in_a);
        mzc_clue_notebook_fact_at(b, i, &in_b);
        require(memcmp(&in_a, &in_b, sizeof in_a) == 0);
    }
}

static void format_and_read_back(const mzc_clue_notebook *notebook)
{
    char *text;
    mzc_clue_notebook *again;
    require(mzc_clue_notebook_format(notebook, &text) == MZC_OK);
    mzc_status status = mzc_clue_notebook_parse(text, strlen(text), 0, NULL, &again);
    require(status == MZC_OK || status == MZC_ERR_LIMIT);
    if (again)
        require_same(notebook, again);
    mzc_clue_notebook_free(again);
    mzc_string_free(text);
}

static void check_change(const mzc_clue_notebook *notebook, mzc_status status, mzc_report *report)
{
    if (status != MZC_ERR_LIMIT && parsed(status, report))
        format_and_read_back(notebook);
}

/* The last line is typed, and the rest is the file. */
void fuzz(const char *text, size_t length, mzc_report *report)
{
    size_t filed = length;
    while (filed > 0 && text[filed - 1] != '\n')
        filed--;
    mzc_clue_notebook *notebook;
    mzc_status status = mzc_clue_notebook_parse(text, filed, 0, report, &notebook);
    if (status == MZC_ERR_LIMIT || !parsed(status, report))
        return;
    format_and_read_back(notebook);
    const char *typed = text + filed;
    check_change(notebook, mzc_clue_notebook_set_up(notebook, typed, length - filed, report),
                 report);
    check_change(notebook, mzc_clue_notebook_add_line(notebook, typed, length - filed, report),
                 report);
    if (mzc_clue_notebook_fact_count(notebook) > 0)
        check_change(notebook,
                     mzc_clue_notebook_replace_line(notebook, 0, typed, length - filed, report),
                     report);
    if (mzc_clue_notebook_remove(notebook, 0) == MZC_OK)
        format_and_read_back(notebook);
    mzc_clue_notebook_free(notebook);
}
