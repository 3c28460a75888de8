#include "core/encoding.h"

#include "core/unicode.h"

enum encoding mzi_take_byte_order_mark(struct span *bytes)
{
    static const char *const marks[] = {
        [ENCODING_UTF8] = "\xEF\xBB\xBF",
        [ENCODING_UTF16_LE] = "\xFF\xFE",
        [ENCODING_UTF16_BE] = "\xFE\xFF",
    };
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        size_t length = strlen(marks[i]);
        if (span_length(*bytes) >= length && memcmp(bytes->start, marks[i], length) == 0) {
            bytes->start += length;
            return (enum encoding)i;
        }
    }
    return ENCODING_UTF8;
}

enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATE_BITS = 0x3FF };

static uint32_t unit_at(const char *at, enum encoding encoding)
{
    uint32_t first = (unsigned char)at[0], second = (unsigned char)at[1];
    return encoding == ENCODING_UTF16_BE ? first << 8 | second : second << 8 | first;
}

static bool is_surrogate(uint32_t unit, uint32_t half)
{
    return (unit & ~(uint32_t)SURROGATE_BITS) == half;
}

void mzi_convert_utf16(struct span *bytes, enum encoding encoding, struct buffer *out)
{
    for (; span_length(*bytes) >= 2; bytes->start += 2) {
        uint32_t unit = unit_at(bytes->start, encoding);
        if (is_surrogate(unit, HIGH_SURROGATE)) {
            if (span_length(*bytes) < 4)
                return;
            uint32_t low = unit_at(bytes->start + 2, encoding);
            if (is_surrogate(low, LOW_SURROGATE)) {
                unit = 0x10000 + ((unit & SURROGATE_BITS) << 10 | (low & SURROGATE_BITS));
                bytes->start += 2;
            }
        }
        bool alone = is_surrogate(unit, HIGH_SURROGATE) || is_surrogate(unit, LOW_SURROGATE);
        mzi_buffer_add_char(out, alone ? REPLACEMENT_CHARACTER : unit);
    }
}

void mzi_convert_windows_1252(struct span bytes, struct buffer *out)
{
    /* Bytes 0x80 to 0x9F. All others, and the five unassigned here, are their own code points. */
    static const uint16_t specials[] = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178,
    };
    for (const char *at = bytes.start; at < bytes.end; at++) {
        uint32_t byte = (unsigned char)*at;
        bool special = byte >= ASCII_END && byte - ASCII_END < COUNT_OF(specials);
        mzi_buffer_add_char(out, special ? specials[byte - ASCII_END] : byte);
    }
}
