#include "clue/scanner.h"

#include "core/quote.h"
#include "core/unicode.h"

/* ---- States ---- */

static bool take_opening(struct span *rest, bool strict, char *closing)
{
    if (span_take(rest, '('))
        *closing = ')';
    else if (!strict && span_take(rest, '['))
        *closing = ']';
    else
        return false;
    return true;
}

/* Any letter is well formed. Whether it is a room or a flag is for the rules to say. */
static bool take_letter(struct span *rest, bool strict, char *out)
{
    struct span after = *rest;
    struct span atom = take_atom(&after);
    if (span_length(atom) != 1 || !(strict ? is_upper(*atom.start) : is_letter(*atom.start)))
        return false;
    *out = to_upper(*atom.start);
    *rest = after;
    return true;
}

static bool take_wanted(struct scanner *scanner, struct span *rest, bool strict,
                        mzc_clue_place *place)
{
    switch (scanner->wanted) {
    case WANT_STATE_OPENING:
        return take_opening(rest, strict, &scanner->state_closing);
    case WANT_PAIR_OPENING:
        return take_opening(rest, strict, &scanner->pair_closing);
    case WANT_ROW_OR_ROOM:
        *place = (mzc_clue_place){0};
        return take_integer(rest, &place->cell.row) || take_letter(rest, strict, &place->room);
    case WANT_COL_OR_FLAG:
        return place->room ? take_letter(rest, strict, &place->flag)
                           : take_integer(rest, &place->cell.col);
    case WANT_PAIR_CLOSING:
        return span_take(rest, scanner->pair_closing);
    default:
        return span_take(rest, scanner->state_closing);
    }
}

static void advance(struct scanner *scanner)
{
    if (scanner->wanted == WANT_PAIR_CLOSING && is_player(scanner->player + 1)) {
        scanner->player++;
        scanner->wanted = WANT_PAIR_OPENING;
    } else {
        scanner->wanted++;
    }
}

bool mzi_scan_state(struct scanner *scanner, struct span *rest, bool strict, mzc_clue_state *state)
{
    /* Copies can stay in registers: a char stored in `state` might overwrite the originals. */
    struct scanner at = *scanner;
    struct span text = *rest;
    for (; at.wanted != WANT_NOTHING; advance(&at)) {
        skip_separators(&text, strict);
        if (!take_wanted(&at, &text, strict, &state->places[at.player]))
            break;
    }
    *scanner = at;
    *rest = text;
    return at.wanted == WANT_NOTHING;
}

/* ---- Messages ---- */

struct phrase mzi_scanner_expectation(const struct scanner *scanner, const mzc_clue_state *state)
{
    const char *name = mzc_clue_player_name(scanner->player);
    switch (scanner->wanted) {
    case WANT_STATE_OPENING:
        return mzi_phrase("\"(\" to begin a state");
    case WANT_PAIR_OPENING:
        return mzi_phrase("\"(\" to begin pair %d of %d (%s's)", scanner->player + 1,
                          MZC_CLUE_PLAYERS, name);
    case WANT_ROW_OR_ROOM:
        return mzi_phrase("a row or a room letter for %s", name);
    case WANT_COL_OR_FLAG:
        return mzi_phrase(state->places[scanner->player].room ? "the flag V or S for %s"
                                                              : "a column for %s",
                          name);
    case WANT_PAIR_CLOSING:
        return mzi_phrase("\"%c\" after a pair", scanner->pair_closing);
    default:
        return mzi_phrase("\"%c\" to end the state after six pairs", scanner->state_closing);
    }
}

/* Whether a token is one of those that only strict notation refuses. */
static bool is_lenient_form(struct span token)
{
    char c = *token.start;
    return span_length(token) == 1 && (c == '[' || c == ']' || c == ',' || is_lower(c));
}

void mzi_report_unexpected(struct reporter *reporter, mzc_code code, const struct line *line,
                           struct span rest, const char *expected, bool strict)
{
    const char *at = rest.start;
    if (span_is_empty(rest)) {
        mzi_report(reporter, code, line, at, "expected %s, found the end of the line", expected);
        return;
    }
    struct span atom = take_atom(&rest);
    struct quoted found =
        span_is_empty(atom) ? mzi_describe_char(mzi_utf8_take(&rest)) : mzi_quote(atom);
    bool blame_strict = strict && is_lenient_form((struct span){at, rest.start});
    mzi_report(reporter, code, line, at, "expected %s, found %s%s", expected, found.text,
               blame_strict ? "; strict notation has only parentheses, capitals and blanks" : "");
}
