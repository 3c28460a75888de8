/* Finds where the next case begins, after one that is damaged or unfinished.
 *
 * The grammar cannot say, because the next case may have a typo too, and because the second state
 * of a case looks just like a first. So lines are judged by their outline, which one typo changes
 * little: how many brackets they have, and whether a player follows the end of a state. */
#ifndef MZI_CLUE_CASES_RECOVERY_H
#define MZI_CLUE_CASES_RECOVERY_H

#include "core/span.h"

/* A tally sums up the lines that have been read since a case began. It starts as {0}. */
struct tally {
    size_t brackets;
    bool after_blank; /* The last line was blank. */
    bool ends_closed; /* The last line ended in a closing bracket, and so not in a roll. */
};

/* Adds a line, without its comment, to a tally. */
void mzi_tally_add(struct tally *tally, struct span line);

/* Whether a line, well formed or not, looks too much like the beginning of a case to be more of the
 * case that `tally` sums up. The line comes without its comment. */
bool mzi_begins_new_case(const struct tally *tally, struct span line);

#endif
