/* The grammar of one case, scanned a line at a time: STATE PLAYER ROLL STATE [VERDICT]. */
#ifndef MZI_CLUE_CASES_GRAMMAR_H
#define MZI_CLUE_CASES_GRAMMAR_H

#include "clue/cases/case.h"
#include "clue/scanner.h"

/* The parts of a case in order. Those after the second state are optional, and share its line. */
enum case_part {
    PART_BEFORE,
    PART_PLAYER,
    PART_ROLL,
    PART_AFTER,
    PART_VERDICT,
    PART_REASON,
    PART_NONE,
};

/* A draft is a case as far as it has been read. It starts as {0}. */
struct draft {
    mzc_clue_case move;
    enum case_part part; /* the part that comes next */
    struct scanner scanner;
};

/* Returns the part of a line before its comment. */
struct span mzi_strip_comment(struct span line);

/* Steps over a player's number or name, if `rest` starts with one. */
bool mzi_take_player(struct span *rest, int *out);

/* Steps over as much of a case as `rest`, a line without its comment, has. That leaves `rest`
 * empty, or at a token that does not belong. */
void mzi_scan_case(struct draft *draft, struct span *rest, bool strict);

static inline bool draft_is_whole(const struct draft *draft)
{
    return draft->part > PART_AFTER;
}

/* Says what must come next, for an error message. */
struct phrase mzi_draft_expectation(const struct draft *draft);

#endif
