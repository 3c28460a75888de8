#include "clue/cases/case.h"

const mzc_clue_state *mzc_clue_case_before(const mzc_clue_case *move)
{
    return move ? &move->before : NULL;
}

const mzc_clue_state *mzc_clue_case_after(const mzc_clue_case *move)
{
    return move ? &move->after : NULL;
}

int mzc_clue_case_player(const mzc_clue_case *move)
{
    return move ? move->player : 0;
}

int mzc_clue_case_roll(const mzc_clue_case *move)
{
    return move ? move->roll : 0;
}

size_t mzc_clue_case_line(const mzc_clue_case *move)
{
    return move ? move->line : 0;
}

const char *mzc_clue_case_comment(const mzc_clue_case *move)
{
    return move ? move->comment : "";
}

mzc_clue_verdict mzc_clue_case_expected(const mzc_clue_case *move)
{
    return move ? move->expected : MZC_CLUE_NO_VERDICT;
}

bool mzc_clue_case_accepts(const mzc_clue_case *move, mzc_clue_verdict verdict)
{
    if (!move)
        return false;
    if (move->expected == MZC_CLUE_INVALID)
        return verdict >= MZC_CLUE_INVALID && mzc_clue_verdict_name(verdict);
    return verdict == (move->expected == MZC_CLUE_NO_VERDICT ? MZC_CLUE_VALID : move->expected);
}
