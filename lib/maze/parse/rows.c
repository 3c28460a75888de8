#include "maze/parse/rows.h"

int mzi_rows_tile(const struct rows *rows, uint32_t code_point)
{
    int tile = mzi_glyphs_find(&rows->options->glyphs, code_point);
    /* A glyph that a faulty option was meant to set is accepted, so that the fault is one error. */
    for (int intended = 0; intended < MAP_TILES && tile == NO_TILE && code_point != 0; intended++)
        if (rows->options->intended[intended] == code_point)
            tile = intended;
    return tile;
}

/* Spaces at the end of a line may be cells, but not after a tab, and not if COLS is unknown. */
static const char *end_of_cells(const struct rows *rows, struct span line)
{
    const char *end = line.end;
    for (const char *at = line.end; at > line.start && is_blank(at[-1]); at--)
        if (at[-1] == '\t' || !rows->options->cols)
            end = at - 1;
    return end;
}

struct cells mzi_rows_cells(const struct rows *rows, struct span line)
{
    size_t most = rows->options->cols ? (size_t)rows->options->cols : SIZE_MAX, count = 0;
    struct span rest = {line.start, end_of_cells(rows, line)};
    unsigned tiles = 0;
    for (; count < most && !span_is_empty(rest); count++)
        tiles |= TILE_BIT(rows_take_tile(rows, &rest));
    return (struct cells){{line.start, rest.start}, count, tiles};
}

static bool is_empty_line(const struct rows *rows, struct span line)
{
    size_t cols = (size_t)rows->options->cols;
    return (span_length(line) < cols || !cols) && mzi_span_is_white(line);
}

static bool has_empty_line(const struct rows *rows)
{
    struct lines lines = rows->lines;
    struct line line;
    for (int i = 0; i < rows->options->rows && mzi_lines_next(&lines, &line); i++)
        if (is_empty_line(rows, line.text))
            return true;
    return false;
}

/* Counts the lines that hold only map glyphs, and gives the number of the last. */
static size_t count_row_like(const struct rows *rows, size_t *last)
{
    struct lines lines = rows->lines;
    size_t count = 0;
    for (struct line line; mzi_lines_next(&lines, &line);) {
        if (is_empty_line(rows, line.text) ||
            (mzi_rows_cells(rows, line.text).tiles & TILE_BIT(NO_TILE)))
            continue;
        count++;
        *last = line.number;
    }
    return count;
}

void mzi_rows_begin(struct rows *rows, const struct options *options, struct lines lines)
{
    *rows = (struct rows){.options = options, .lines = lines, .last_line = SIZE_MAX};
    for (uint32_t c = 0; c < ASCII_END; c++)
        rows->ascii_tiles[c] = (uint8_t)mzi_rows_tile(rows, c);

    size_t last = 0;
    if (!options->rows)
        count_row_like(rows, &rows->last_line);
    else if (has_empty_line(rows) && count_row_like(rows, &last) < (size_t)options->rows)
        rows->trimmed_before = last;
}

static void report_skipped(struct lines lines, size_t row_line, struct reporter *reporter)
{
    for (struct line line; lines.number + 1 < row_line && mzi_lines_next(&lines, &line);)
        mzi_report(reporter, MZC_CODE_EMPTY_LINE, &line, line.text.start,
                   "this empty line inside the grid is skipped; remove it");
}

bool mzi_rows_next(struct rows *rows, struct reporter *reporter, struct line *out)
{
    if (rows->options->rows && rows->taken == rows->options->rows)
        return false;
    struct lines ahead = rows->lines;
    do {
        if (ahead.number >= rows->last_line || !mzi_lines_next(&ahead, out))
            return false;
    } while (is_empty_line(rows, out->text) && out->number >= rows->trimmed_before);

    if (reporter)
        report_skipped(rows->lines, out->number, reporter);
    rows->lines = ahead;
    rows->taken++;
    return true;
}
