/* A case is one move to be judged, as a case file gives it. */
#ifndef MZI_CLUE_CASES_CASE_H
#define MZI_CLUE_CASES_CASE_H

#include "clue/state.h"

struct mzc_clue_case {
    mzc_clue_state before, after;
    int player, roll;
    mzc_clue_verdict expected;
    size_t line;
    const char *comment; /* owned by the reader */
};

#endif
