#include "fuzz.h"

#include <stdlib.h>

void fail(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: %s does not hold\n", file, line, condition);
    abort();
}

void require_safe(const char *text)
{
    require(text);
    for (const unsigned char *c = (const unsigned char *)text; *c; c++)
        require(*c >= 0x20 && *c != 0x7F && !(c[0] == 0xC2 && c[1] < 0xA0));
}

bool parsed(mzc_status status, const mzc_report *report)
{
    require(status == (mzc_report_total(report, MZC_SEVERITY_ERROR) ? MZC_ERR_INPUT : MZC_OK));
    for (size_t i = 0; i < mzc_report_count(report); i++) {
        const mzc_diagnostic *diagnostic = mzc_report_get(report, i);
        const char *source = mzc_diagnostic_source(diagnostic);
        require(mzc_diagnostic_line(diagnostic) > 0 && mzc_diagnostic_column(diagnostic) > 0);
        require_safe(mzc_diagnostic_message(diagnostic));
        require_safe(source);
        require(mzc_diagnostic_source_offset(diagnostic) <= strlen(source));
    }
    return status == MZC_OK;
}

void require_same_tiles(const mzc_maze *a, const mzc_maze *b)
{
    int rows = mzc_maze_rows(a), cols = mzc_maze_cols(a);
    require(rows == mzc_maze_rows(b) && cols == mzc_maze_cols(b));
    for (int i = 0; i < rows * cols; i++) {
        mzc_maze_tile in_a, in_b;
        mzc_maze_tile_at(a, (mzc_cell){i / cols, i % cols}, &in_a);
        mzc_maze_tile_at(b, (mzc_cell){i / cols, i % cols}, &in_b);
        require(in_a == in_b);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    mzc_report *report;
    require(mzc_report_new(&report) == MZC_OK);
    fuzz((const char *)data, size, report);
    mzc_report_free(report);
    return 0;
}
