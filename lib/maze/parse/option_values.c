#include "maze/parse/option_values.h"

#include "core/quote.h"
#include "core/unicode.h"

/* Whether the digits before `rest` only begin something else, as in 5.5, 1e3 or 0x10. */
static bool continues_number(struct span rest)
{
    if (span_is_empty(rest) || is_blank(*rest.start))
        return false;
    return is_letter(*rest.start) || (span_length(rest) > 1 && is_digit(rest.start[1]));
}

int mzi_take_size(struct value *value)
{
    struct span found = mzi_span_trim(value->rest);
    int size;
    span_take(&value->rest, '+');
    if (mzi_span_take_number(&value->rest, &size) && !continues_number(value->rest) && size >= 1)
        return size;
    mzi_report(value->reporter, MZC_CODE_BAD_SIZE, value->line, found.start,
               "%s must be a whole number from 1 up, but found %s", value->name,
               span_is_empty(found) ? "nothing" : mzi_quote(found).text);
    return 0;
}

enum quote { NO_QUOTE, SINGLE_QUOTE, DOUBLE_QUOTE };

/* Word processors curl quotes either way round, or lower them, depending on the language. */
static enum quote take_quote(struct span *rest)
{
    uint32_t c = span_is_empty(*rest) ? 0 : mzi_utf8_take(rest);
    if (c == '\'' || c == 0x2018 || c == 0x2019 || c == 0x201A)
        return SINGLE_QUOTE;
    if (c == '"' || c == 0x201C || c == 0x201D || c == 0x201E)
        return DOUBLE_QUOTE;
    return NO_QUOTE;
}

/* Steps past the closing quote, and gives what came before it. The first character is never taken
 * for that quote, so that ''' works. */
static bool take_quoted(struct span *rest, enum quote quote, struct span *inside)
{
    *inside = mzi_utf8_prefix(*rest, 1);
    for (rest->start = inside->end; !span_is_empty(*rest); inside->end = rest->start)
        if (take_quote(rest) == quote)
            return true;
    return false;
}

static uint32_t first_char(struct span text)
{
    return span_is_empty(text) ? 0 : mzi_utf8_take(&text);
}

static bool check_glyph(const struct value *value, struct span inside)
{
    struct span rest = inside;
    uint32_t glyph = mzi_utf8_take(&rest);
    if (!span_is_empty(rest)) {
        mzi_report(value->reporter, MZC_CODE_BAD_GLYPH, value->line, rest.start,
                   "%s has several code points, but a glyph is one: %s is followed by %s",
                   value->name, mzi_describe_char(glyph).text,
                   mzi_describe_char(first_char(rest)).text);
        return false;
    }
    if (mzi_char_class(glyph) != CHAR_PRINTABLE) {
        mzi_report(value->reporter, MZC_CODE_BAD_GLYPH, value->line, inside.start,
                   "%s is %s; choose a glyph that is no control, format or combining character",
                   value->name, mzi_describe_char(glyph).text);
        return false;
    }
    return true;
}

bool mzi_take_glyph(struct value *value, uint32_t *out)
{
    struct span found = mzi_span_trim(value->rest), inside = found;
    enum quote quote = take_quote(&value->rest);
    bool closed = quote != NO_QUOTE && take_quoted(&value->rest, quote, &inside);
    *out = first_char(inside);
    if (closed)
        return check_glyph(value, inside);

    if (quote == NO_QUOTE && take_quote(&value->rest) != NO_QUOTE && *out >= ASCII_END) {
        mzi_report(value->reporter, MZC_CODE_BAD_GLYPH, value->line, found.start,
                   "%s has %s before its quote; remove it", value->name,
                   mzi_describe_char(*out).text);
        return false;
    }
    const char *fault = "no closing quote";
    if (quote == NO_QUOTE)
        fault = span_is_empty(found) ? "no value" : "no quotes";
    else if (mzi_utf8_count(found) == 2 && take_quote(&inside) == quote)
        fault = "nothing between its quotes";
    mzi_report(value->reporter, MZC_CODE_BAD_GLYPH, value->line, found.start,
               "%s has %s; write one glyph in quotes, as in %s = '#'", value->name, fault,
               value->name);
    return false;
}

void mzi_expect_line_end(const struct value *value)
{
    struct span rest = mzi_span_trim(value->rest);
    if (!span_is_empty(rest))
        mzi_report(value->reporter, MZC_CODE_TRAILING_TEXT, value->line, rest.start,
                   "%s after %s is ignored; remove it", mzi_quote(rest).text, value->name);
}
