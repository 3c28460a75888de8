/* The answers of the case reader do not depend on how its input is cut into pieces. */
#include "fuzz.h"

static void mix(uint64_t *digest, uint64_t value)
{
    *digest = *digest * 1000003 + value + 1;
}

static void take_answers(mzc_clue_reader *reader, mzc_report *report, uint64_t *digest)
{
    for (;;) {
        const mzc_clue_case *move;
        if (!parsed(mzc_clue_reader_next(reader, report, &move), report)) {
            require(mzc_report_total(report, MZC_SEVERITY_ERROR) == 1);
            mix(digest, mzc_diagnostic_line(mzc_report_get(report, mzc_report_count(report) - 1)));
        } else if (move) {
            require_safe(mzc_clue_case_comment(move));
            mix(digest, mzc_clue_case_line(move));
            mix(digest, (uint64_t)mzc_clue_case_roll(move));
            mix(digest, mzc_clue_case_expected(move));
        } else {
            return;
        }
    }
}

static uint64_t read_in_pieces(const char *text, size_t length, size_t piece, unsigned flags,
                               mzc_report *report)
{
    mzc_clue_reader *reader;
    uint64_t digest = 0;
    require(mzc_clue_reader_new(flags, &reader) == MZC_OK);
    for (size_t at = 0; at < length; at += piece) {
        require(mzc_clue_reader_feed(reader, text + at,
                                     piece < length - at ? piece : length - at) == MZC_OK);
        take_answers(reader, report, &digest);
    }
    require(mzc_clue_reader_finish(reader) == MZC_OK);
    take_answers(reader, report, &digest);
    mzc_clue_reader_free(reader);
    return digest;
}

void fuzz(const char *text, size_t length, mzc_report *report)
{
    static const unsigned flags[] = {0, MZC_CLUE_STRICT, MZC_CLUE_LINES, 0};
    require(read_in_pieces(text, length, length, flags[length % 4], report) ==
            read_in_pieces(text, length, 1 + length % 7, flags[length % 4], report));
}
