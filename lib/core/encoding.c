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

/* The length of the UTF-8 character at the start, or 1 if there is none. */
static size_t utf8_length(struct span bytes)
{
    struct span rest = bytes;
    mzi_utf8_take(&rest);
    return (size_t)(rest.start - bytes.start);
}

void mzi_convert_windows_1252(struct span bytes, bool keep_utf8, struct buffer *out)
{
    /* Bytes 0x80 to 0x9F. All others, and the five unassigned here, are their own code points. */
    static const uint16_t specials[] = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178,
    };
    for (size_t length; !span_is_empty(bytes); bytes.start += length) {
        length = keep_utf8 ? utf8_length(bytes) : 1;
        uint32_t byte = (unsigned char)*bytes.start;
        bool special = byte >= ASCII_END && byte - ASCII_END < COUNT_OF(specials);
        if (length > 1)
            mzi_buffer_add(out, bytes.start, length);
        else
            mzi_buffer_add_char(out, special ? specials[byte - ASCII_END] : byte);
    }
}

/* Whether a UTF-8 character is as likely to be Windows-1252: a word that ends in an accented
 * letter, then punctuation such as a curly quote. `before` is the byte in front of it. */
static bool may_be_coincidence(char before, const char *character, size_t length)
{
    enum { FIRST_LETTER = 0xC0, A_TILDE = 0xC3, FIRST_SMALL_LETTER = 0xDF };
    static const char punctuation[] = "\x85\x91\x92\x93\x94\x96\x97\x99\xA0\xAB\xAE\xBB";
    static const char one_letter_words[] = "\xC9\xE0\xE8\xE9";
    for (size_t i = 1; i < length; i++)
        if (!strchr(punctuation, character[i]))
            return false;
    if (!is_letter(before) && (unsigned char)before < FIRST_LETTER)
        return strchr(one_letter_words, *character);
    /* The first few letters seldom end a word, but begin the common accents in UTF-8. */
    unsigned char letter = (unsigned char)*character;
    return letter > A_TILDE && !(is_lower(before) && letter < FIRST_SMALL_LETTER);
}

bool mzi_is_partly_utf8(struct span bytes)
{
    char before = ' ';
    for (size_t length; !span_is_empty(bytes); bytes.start += length) {
        if ((length = utf8_length(bytes)) > 1 && !may_be_coincidence(before, bytes.start, length))
            return true;
        before = *bytes.start;
    }
    return false;
}
