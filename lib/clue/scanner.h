/* Scans the notation of states a line at a time. It keeps no text, so a state may stretch over any
 * number of lines. */
#ifndef MZI_CLUE_SCANNER_H
#define MZI_CLUE_SCANNER_H

#include "clue/state.h"
#include "core/quote.h"
#include "core/report.h"

#include <limits.h>

/* ---- Tokens ---- */

static inline bool is_opening_bracket(char c)
{
    return c == '(' || c == '[';
}

static inline bool is_closing_bracket(char c)
{
    return c == ')' || c == ']';
}

/* An atom is a number or a word. It takes in more than either may hold, so that "2.5" and "17-24"
 * are refused whole, and never read as two. */
static inline bool is_atom_char(char c)
{
    return is_digit(c) || is_letter(c) || c == '-' || c == '.';
}

static inline void skip_separators(struct span *rest, bool strict)
{
    while (rest->start < rest->end && (is_blank(*rest->start) || (*rest->start == ',' && !strict)))
        rest->start++;
}

/* Steps over the atom at the start, which may be empty, and returns it. */
static inline struct span take_atom(struct span *rest)
{
    const char *first = rest->start;
    while (rest->start < rest->end && is_atom_char(*rest->start))
        rest->start++;
    return (struct span){first, rest->start};
}

/* Steps over the atom at the start if it is an integer, which saturates at INT_MIN and INT_MAX. */
static inline bool take_integer(struct span *rest, int *out)
{
    struct span after = *rest;
    bool negative = span_take(&after, '-');
    const char *digits = after.start;
    int64_t size = 0;
    for (; after.start < after.end && is_digit(*after.start); after.start++)
        if (size <= INT_MAX)
            size = size * 10 + (*after.start - '0');
    if (after.start == digits || (after.start < after.end && is_atom_char(*after.start)))
        return false;
    *out = size > INT_MAX ? (negative ? INT_MIN : INT_MAX) : (int)(negative ? -size : size);
    *rest = after;
    return true;
}

/* ---- States ---- */

/* The token that a scanner wants next. */
enum wanted {
    WANT_STATE_OPENING,
    WANT_PAIR_OPENING,
    WANT_ROW_OR_ROOM,
    WANT_COL_OR_FLAG,
    WANT_PAIR_CLOSING,
    WANT_STATE_CLOSING,
    WANT_NOTHING,
};

/* Starts as {0}. */
struct scanner {
    enum wanted wanted;
    int player;                       /* whose pair is being read */
    char state_closing, pair_closing; /* the brackets that match the open ones */
};

/* Steps over as much of a state as `rest` has, and says whether that completed `state`. If not,
 * `rest` is left empty, or at a token that does not belong. */
bool mzi_scan_state(struct scanner *scanner, struct span *rest, bool strict, mzc_clue_state *state);

/* ---- Messages ---- */

/* What would continue a state that is not complete: `")" after a pair`. */
struct phrase mzi_scanner_expectation(const struct scanner *scanner, const mzc_clue_state *state);

/* Reports "expected ..., found ..." about the token that begins `rest`, a part of `line`. */
void mzi_report_unexpected(struct reporter *reporter, mzc_code code, const struct line *line,
                           struct span rest, const char *expected, bool strict);

#endif
