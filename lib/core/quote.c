#include "core/quote.h"

#include "core/macros.h"
#include "core/unicode.h"

#include <stdarg.h>
#include <stdio.h>

bool mzi_char_is_unsafe(uint32_t code_point)
{
    enum char_class class = mzi_char_class(code_point);
    return class == CHAR_CONTROL || class == CHAR_FORMAT;
}

/* What to call a character that would not show between quotes, or NULL. */
static const char *invisible_name(uint32_t code_point)
{
    static const struct {
        uint32_t first, last;
        const char *name;
    } known[] = {
        {0x0000, 0x0000, "a NUL byte"},           {0x0009, 0x0009, "a tab"},
        {0x001B, 0x001B, "an escape character"},  {0x0020, 0x0020, "a space"},
        {0x00A0, 0x00A0, "a no-break space"},     {0x2000, 0x200A, "a typographic space"},
        {0x200B, 0x200B, "a zero-width space"},   {0x202F, 0x202F, "a narrow no-break space"},
        {0x3000, 0x3000, "an ideographic space"}, {0xFE00, 0xFE0F, "a variation selector"},
        {0xFEFF, 0xFEFF, "a byte-order mark"},
    };
    static const char *const by_class[] = {
        [CHAR_CONTROL] = "a control character",
        [CHAR_FORMAT] = "a format character",
        [CHAR_COMBINING] = "a combining character",
    };
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (code_point >= known[i].first && code_point <= known[i].last)
            return known[i].name;
    return by_class[mzi_char_class(code_point)];
}

bool mzi_char_is_invisible(uint32_t code_point)
{
    return invisible_name(code_point) != NULL;
}

static bool passes_for_a_space(uint32_t code_point)
{
    return code_point != ' ' && mzi_char_class(code_point) == CHAR_PRINTABLE &&
           invisible_name(code_point);
}

struct quoted mzi_quote(struct span input)
{
    struct quoted quoted = {"\""};
    char *end = quoted.text + 1;
    for (int shown = 0; shown < QUOTED_CHARS && !span_is_empty(input); shown++) {
        uint32_t code_point = mzi_utf8_take(&input);
        if (mzi_char_is_unsafe(code_point) || passes_for_a_space(code_point))
            end += snprintf(end, LONGEST_ESCAPE + 1, "<U+%04X>", (unsigned)code_point & 0xFFFFFF);
        else
            end += mzi_utf8_encode(code_point, end);
    }
    snprintf(end, sizeof "...\"", "%s\"", span_is_empty(input) ? "" : "...");
    return quoted;
}

struct quoted mzi_describe_char(uint32_t code_point)
{
    const char *name = invisible_name(code_point);
    if (!name) {
        char bytes[UTF8_MAX];
        return mzi_quote((struct span){bytes, bytes + mzi_utf8_encode(code_point, bytes)});
    }
    struct quoted quoted;
    if (code_point == ' ' || code_point == '\t')
        snprintf(quoted.text, sizeof quoted.text, "%s", name);
    else
        snprintf(quoted.text, sizeof quoted.text, "%s (U+%04X)", name, (unsigned)code_point);
    return quoted;
}

struct phrase mzi_phrase(const char *format, ...)
{
    struct phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}
