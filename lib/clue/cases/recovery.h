/* Finds where the next case begins, after one that is damaged or unfinished.
 *
 * The grammar cannot say, because the next case may have a typo too, and because the second state
 * of a case looks just like a first. So lines are judged by their outline, which one typo changes
 * little: how many brackets they have, and whether a player follows the end of a state. */
#ifndef MZI_CLUE_CASES_RECOVERY_H
#define MZI_CLUE_CASES_RECOVERY_H

#include "core/span.h"

/* What has come since a case began. Starts as {0}. */
struct stretch {
    size_t brackets;
    bool after_blank; /* the last line was blank */
    bool ends_closed; /* in a closing bracket, and so not in a roll */
};

/* Both functions take a line without its comment. */
void mzi_stretch_add(struct stretch *stretch, struct span line);

/* Whether a line, well formed or not, is too much like the beginning of a case to be more of
 * `stretch`. */
bool mzi_begins_new_case(const struct stretch *stretch, struct span line);

#endif
