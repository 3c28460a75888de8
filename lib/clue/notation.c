/* States as text: reading one from a whole input, and writing one. */
#include "clue/scanner.h"
#include "core/text.h"

#define LONGEST_STATE_TEXT MEBIBYTE

/* ---- Reading ---- */

static void read_state(struct span text, bool strict, struct reporter *reporter,
                       mzc_clue_state *state)
{
    struct scanner scanner = {0};
    struct line last = {{text.start, text.start}, 1}; /* the last line that is not blank */
    struct lines lines = lines_of(text);
    bool complete = false;
    for (struct line line; mzi_lines_next(&lines, &line);) {
        struct span rest = line.text;
        complete = mzi_scan_state(&scanner, &rest, strict, state);
        skip_separators(&rest, strict);
        if (!span_is_empty(rest)) {
            mzi_report_unexpected(reporter, MZC_CODE_BAD_STATE, &line, rest,
                                  complete ? "nothing after the state"
                                           : mzi_scanner_expectation(&scanner, state).text,
                                  strict && !complete);
            return;
        }
        if (!mzi_span_is_white(line.text))
            last = line;
    }
    if (!complete)
        mzi_report(reporter, MZC_CODE_BAD_STATE, &last, mzi_span_trim(last.text).end,
                   "expected %s, %s", mzi_scanner_expectation(&scanner, state).text,
                   mzi_span_is_white(text) ? "but the input is empty"
                                           : "found the end of the input");
}

static mzc_status parse(struct source source, unsigned flags, mzc_report *report,
                        mzc_clue_state **out)
{
    CLEAR_RESULT(out, NULL);
    struct reporter reporter = mzi_reporter_begin(report);
    if (!out || (flags & ~CLUE_FLAGS))
        return MZC_ERR_ARGUMENT;
    struct text text;
    mzc_status status = mzi_text_open(source, LONGEST_STATE_TEXT, &reporter, &text);
    if (status != MZC_OK)
        return status;

    mzc_clue_state state = {0};
    read_state(text.span, flags & MZC_CLUE_STRICT, &reporter, &state);
    mzi_text_close(&text);
    status = mzi_reporter_status(&reporter);
    return status == MZC_OK ? mzc_clue_state_clone(&state, out) : status;
}

mzc_status mzc_clue_state_parse(const char *text, size_t length, unsigned flags, mzc_report *report,
                                mzc_clue_state **out)
{
    return parse((struct source){.bytes = text, .length = length}, flags, report, out);
}

mzc_status mzc_clue_state_load(const char *path, unsigned flags, mzc_report *report,
                               mzc_clue_state **out)
{
    return parse((struct source){.path = path}, flags, report, out);
}

/* ---- Writing ---- */

enum { DECIMAL = 10 };

void mzi_write_number(struct buffer *text, int number)
{
    char digits[sizeof number * 3 + 1], *end = digits + sizeof digits, *start = end;
    unsigned rest = number < 0 ? 0U - (unsigned)number : (unsigned)number;
    do
        *--start = (char)('0' + rest % DECIMAL);
    while (rest /= DECIMAL);
    if (number < 0)
        *--start = '-';
    mzi_buffer_add(text, start, (size_t)(end - start));
}

void mzi_write_pair(struct buffer *text, mzc_clue_place place)
{
    if (place.room) {
        const char pair[] = {'(', place.room, ' ', place.flag, ')'};
        mzi_buffer_add(text, pair, sizeof pair);
        return;
    }
    mzi_buffer_add(text, "(", 1);
    mzi_write_number(text, place.cell.row);
    mzi_buffer_add(text, " ", 1);
    mzi_write_number(text, place.cell.col);
    mzi_buffer_add(text, ")", 1);
}

void mzi_write_state(struct buffer *text, const mzc_clue_state *state)
{
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++) {
        mzi_buffer_add_string(text, player == 0 ? "(" : " ");
        mzi_write_pair(text, state->places[player]);
    }
    mzi_buffer_add_string(text, ")");
}

mzc_status mzc_clue_place_format(mzc_clue_place place, char **out)
{
    CLEAR_RESULT(out, NULL);
    if (!place_is_well_formed(place) || !out)
        return MZC_ERR_ARGUMENT;
    struct buffer text = {0};
    mzi_write_pair(&text, place);
    return mzi_buffer_finish(&text, out);
}

mzc_status mzc_clue_state_format(const mzc_clue_state *state, char **out)
{
    CLEAR_RESULT(out, NULL);
    if (!state || !out)
        return MZC_ERR_ARGUMENT;
    struct buffer text = {0};
    mzi_write_state(&text, state);
    return mzi_buffer_finish(&text, out);
}
