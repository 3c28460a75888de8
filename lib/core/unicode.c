#include "core/unicode.h"

#include "core/macros.h"
#include "core/unicode_ranges.h"

#include <stdlib.h>

static int compare_to_range(const void *key, const void *element)
{
    uint32_t code_point = *(const uint32_t *)key;
    const struct char_range *range = element;
    return (code_point > range->last) - (code_point < range->first);
}

static bool is_in(uint32_t code_point, const struct char_range *ranges, size_t count)
{
    return code_point >= ranges[0].first &&
           bsearch(&code_point, ranges, count, sizeof *ranges, compare_to_range);
}

enum char_class mzi_char_class(uint32_t code_point)
{
    if (code_point < 0x20 || (code_point >= 0x7F && code_point < 0xA0))
        return CHAR_CONTROL;
    if (is_in(code_point, format_ranges, COUNT_OF(format_ranges)))
        return CHAR_FORMAT;
    if (is_in(code_point, combining_ranges, COUNT_OF(combining_ranges)))
        return CHAR_COMBINING;
    return CHAR_PRINTABLE;
}

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* The length of the character at the start of `bytes`, or 0 if it is cut off, overlong, a
 * surrogate or beyond Unicode. */
static size_t decode(struct span bytes, uint32_t *out)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t value = (unsigned char)*bytes.start;
    if (value < ASCII_END) {
        *out = value;
        return 1;
    }
    size_t length = 2 + (size_t)(value >= 0xE0) + (size_t)(value >= 0xF0);
    if (value < 0xC0 || value >= 0xF8 || length > span_length(bytes))
        return 0;
    value &= 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation(bytes.start[i]))
            return 0;
        value = value << 6 | ((unsigned char)bytes.start[i] & 0x3FU);
    }
    if (value < least[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *out = value;
    return length;
}

/* Most input is all ASCII, which shows in the top bits of eight bytes at once. */
static void skip_ascii_words(struct span *rest)
{
    uint64_t word;
    for (; span_length(*rest) >= sizeof word; rest->start += sizeof word) {
        memcpy(&word, rest->start, sizeof word);
        if (word & UINT64_C(0x8080808080808080))
            return;
    }
}

const char *mzi_utf8_first_invalid(struct span bytes)
{
    for (skip_ascii_words(&bytes); !span_is_empty(bytes); skip_ascii_words(&bytes)) {
        uint32_t unused;
        size_t length = decode(bytes, &unused);
        if (length == 0)
            break;
        bytes.start += length;
    }
    return bytes.start;
}

uint32_t mzi_utf8_take(struct span *rest)
{
    uint32_t code_point = REPLACEMENT_CHARACTER;
    size_t length = decode(*rest, &code_point);
    rest->start += length ? length : 1;
    return code_point;
}

size_t mzi_utf8_count(struct span text)
{
    size_t count = 0;
    for (const char *at = text.start; at < text.end; at++)
        count += !is_continuation(*at);
    return count;
}

struct span mzi_utf8_prefix(struct span text, size_t count)
{
    const char *at = text.start;
    for (; at < text.end; at++)
        if (!is_continuation(*at) && count-- == 0)
            break;
    return (struct span){text.start, at};
}

size_t mzi_utf8_encode(uint32_t code_point, char *out)
{
    static const uint32_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = 1 + (size_t)(code_point >= 0x80) + (size_t)(code_point >= 0x800) +
                    (size_t)(code_point >= 0x10000);
    for (size_t i = length - 1; i > 0; i--, code_point >>= 6)
        out[i] = (char)(0x80 | (code_point & 0x3F));
    out[0] = (char)(lead[length] | code_point);
    return length;
}
