/* A formatted state reads back the same, even strictly, and any state can be judged and explained.
 */
#include "fuzz.h"

static void explain_moves(const mzc_clue_state *state)
{
    static mzc_clue_board *board;
    static mzc_clue_state *start;
    if (!board)
        require(mzc_clue_board_builtin("default", &board) == MZC_OK &&
                mzc_clue_state_new(board, &start) == MZC_OK);
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++) {
        char *sentence;
        const mzc_clue_state *before = player % 2 ? state : start;
        require(mzc_clue_explain_move(board, before, player, 2 * player, state, 0, &sentence) ==
                MZC_OK);
        require_safe(sentence);
        mzc_string_free(sentence);
    }
}

void fuzz(const char *text, size_t length, mzc_report *report)
{
    mzc_clue_state *state, *again;
    if (!parsed(mzc_clue_state_parse(text, length, 0, report, &state), report))
        return;
    char *formatted;
    require(mzc_clue_state_format(state, &formatted) == MZC_OK);
    require(mzc_clue_state_parse(formatted, strlen(formatted), MZC_CLUE_STRICT, NULL, &again) ==
            MZC_OK);
    require(mzc_clue_state_equal(state, again));
    explain_moves(state);
    mzc_string_free(formatted);
    mzc_clue_state_free(again);
    mzc_clue_state_free(state);
}
