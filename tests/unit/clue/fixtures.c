#include "fixtures.h"

#include <string.h>

mzc_clue_board *board_from(const char *name_or_text)
{
    mzc_clue_board *board;
    if (strchr(name_or_text, '\n'))
        assert_ok(mzc_clue_board_parse(name_or_text, strlen(name_or_text), 0, NULL, &board));
    else
        assert_ok(mzc_clue_board_builtin(name_or_text, &board));
    return board;
}

mzc_clue_state *state_from(const char *text)
{
    mzc_clue_state *state;
    assert_ok(mzc_clue_state_parse(text, strlen(text), 0, NULL, &state));
    return state;
}
