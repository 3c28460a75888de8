/* The words of SIZE, ROOM and PASSAGE lines. Text copied from a web page often has no-break spaces
 * between them. Such a line must not pass for a note, nor be quoted as if it looked right. */
#include "clue/board/parser.h"

#include "core/quote.h"
#include "core/unicode.h"

/* Steps over a character that would not show, but is no ordinary blank. */
static bool take_invisible(struct span *rest)
{
    struct span after = *rest;
    if (span_is_empty(after) || is_blank(*after.start) ||
        !mzi_char_is_invisible(mzi_utf8_take(&after)))
        return false;
    *rest = after;
    return true;
}

void mzi_board_skip_gap(struct span *rest)
{
    do
        span_skip_blanks(rest);
    while (take_invisible(rest));
}

struct span mzi_board_take_word(struct span *rest)
{
    mzi_board_skip_gap(rest);
    struct span word = mzi_span_take_word(rest);
    mzi_board_skip_gap(rest);
    return word;
}

bool mzi_board_check_gaps(struct board_parser *parser, mzc_code code, const char *end)
{
    for (struct span rest = {parser->line.text.start, end}; !span_is_empty(rest);) {
        struct span ahead = rest;
        const char *at = rest.start;
        uint32_t code_point = mzi_utf8_take(&rest);
        if (take_invisible(&ahead)) {
            mzi_report(parser->reporter, code, &parser->line, at,
                       "found %s; remove it, or type an ordinary space",
                       mzi_describe_char(code_point).text);
            return false;
        }
    }
    return true;
}
