#include "maze/parse/grid.h"

#include "core/quote.h"
#include "maze/maze.h"
#include "maze/parse/advice.h"

#define STARTS (TILE_BIT(MZC_TILE_START1) | TILE_BIT(MZC_TILE_START2))

struct checker {
    const struct rows *rows; /* positioned before the first row */
    const struct options *options;
    struct reporter *reporter;
    unsigned tiles;                  /* the set of tiles seen so far */
    size_t start_line, start_column; /* of the first start */
    size_t first_row;                /* the line number of the first row */
    bool reported_long_rows;
    struct census census; /* This is taken at the first wrong character. */
};

/* ---- Characters ---- */

/* The wrong characters of one row that have been reported. Each is reported once a row, so that a
 * forgotten WALL option does not give an error for every wall. */
struct reported {
    uint32_t chars[16];
    size_t count;
};

static void check_invalid(struct checker *checker, const struct line *row, struct span rest,
                          struct reported *reported)
{
    const char *at = rest.start;
    uint32_t c = mzi_utf8_take(&rest);
    for (size_t i = 0; i < reported->count; i++)
        if (reported->chars[i] == c)
            return;
    if (reported->count < COUNT_OF(reported->chars))
        reported->chars[reported->count++] = c;
    /* Wording the message takes long, and a wrong file can have millions of these. */
    bool kept = mzi_report_has_room(checker->reporter, MZC_CODE_INVALID_CHAR);
    if (kept && !checker->census.tiles)
        mzi_take_census(*checker->rows, &checker->census);
    mzi_report(checker->reporter, MZC_CODE_INVALID_CHAR, row, at, "%s is not a map glyph; %s",
               kept ? mzi_describe_char(c).text : "",
               kept ? mzi_advise_on_char(checker->options, &checker->census, row->text, c).text
                    : "");
}

static void check_start(struct checker *checker, const struct line *row, const char *at,
                        size_t column)
{
    if (checker->start_line) {
        mzi_report(checker->reporter, MZC_CODE_MULTIPLE_STARTS, row, at,
                   "there is a start at line %zu, column %zu and another at line %zu, column %zu; "
                   "keep just one",
                   checker->start_line, checker->start_column, row->number, column);
        return;
    }
    checker->start_line = row->number;
    checker->start_column = column;
}

static void check_cells(struct checker *checker, const struct line *row, struct span rest)
{
    struct reported reported = {0};
    for (size_t column = 1; !span_is_empty(rest); column++) {
        struct span here = rest;
        int tile = rows_take_tile(checker->rows, &rest);
        if (tile == NO_TILE)
            check_invalid(checker, row, here, &reported);
        else if (is_start(tile))
            check_start(checker, row, here.start, column);
    }
}

/* ---- The length of rows ---- */

/* The size of the grid as it was typed. Lengths leave out the blanks at the end of a row. */
struct shape {
    int rows;
    size_t shortest, longest, indent;
};

static struct shape measure(struct rows rows)
{
    struct shape shape = {.shortest = SIZE_MAX, .indent = SIZE_MAX};
    for (struct line row; mzi_rows_next(&rows, NULL, &row); shape.rows++) {
        struct span text = mzi_span_trim(row.text);
        size_t indent = (size_t)(text.start - row.text.start);
        size_t length = indent + mzi_utf8_count(text);
        shape.shortest = length < shape.shortest ? length : shape.shortest;
        shape.longest = length > shape.longest ? length : shape.longest;
        shape.indent = indent < shape.indent ? indent : shape.indent;
    }
    return shape;
}

static bool is_all_map_glyphs(const struct rows *rows, struct span text)
{
    while (!span_is_empty(text))
        if (rows_take_tile(rows, &text) == NO_TILE)
            return false;
    return true;
}

static void check_long_row(struct checker *checker, const struct line *row, struct span extra)
{
    if (checker->reported_long_rows)
        return;
    size_t cols = (size_t)checker->options->cols;
    /* If every row is too long, the first is, and one warning does for all. */
    bool is_first = row->number == checker->first_row;
    struct shape shape = is_first ? measure(*checker->rows) : (struct shape){0};
    checker->reported_long_rows = shape.shortest > cols;

    if (!checker->reported_long_rows)
        mzi_report(checker->reporter, MZC_CODE_TRAILING_TEXT, row, extra.start,
                   "%s is past column %zu, and is ignored; remove it, or raise COLS",
                   mzi_quote(extra).text, cols);
    else if (shape.longest - shape.indent <= cols)
        mzi_report(checker->reporter, MZC_CODE_TRAILING_TEXT, row, extra.start,
                   "every row goes on past column %zu, which is ignored; remove the indent of %zu",
                   cols, shape.indent);
    else if (shape.shortest != shape.longest && !is_all_map_glyphs(checker->rows, extra))
        mzi_report(checker->reporter, MZC_CODE_TRAILING_TEXT, row, extra.start,
                   "every row has text past column %zu, which is ignored; remove it, or raise COLS",
                   cols);
    else
        mzi_report(checker->reporter, MZC_CODE_TRAILING_TEXT, row, extra.start,
                   "every row goes on past column %zu, which is ignored; did you mean COLS = %zu?",
                   cols, shape.shortest);
}

static void check_short_row(struct checker *checker, const struct line *row, struct cells cells)
{
    int cols = checker->options->cols, space = mzi_rows_tile(checker->rows, ' ');
    if (space == NO_TILE) {
        mzi_report(checker->reporter, MZC_CODE_SHORT_ROW, row, cells.text.end,
                   "this row has %zu character%s but COLS is %d; fill it up", cells.count,
                   plural(cells.count), cols);
        return;
    }
    mzi_report(checker->reporter, MZC_CODE_PADDED_ROW, row, cells.text.end,
               "this row has %zu character%s but COLS is %d, so it is filled up with spaces",
               cells.count, plural(cells.count), cols);
    checker->tiles |= TILE_BIT(space);
    /* If a space is the start, padding adds starts. Two of them are enough for an error. */
    for (size_t i = cells.count; is_start(space) && i < (size_t)cols && i < cells.count + 2; i++)
        check_start(checker, row, cells.text.end, i + 1);
}

static void check_row(struct checker *checker, const struct line *row)
{
    if (!checker->first_row)
        checker->first_row = row->number;
    struct cells cells = mzi_rows_cells(checker->rows, row->text);
    checker->tiles |= cells.tiles;
    if (cells.tiles & (STARTS | TILE_BIT(NO_TILE)))
        check_cells(checker, row, cells.text);

    struct span extra = mzi_span_trim((struct span){cells.text.end, row->text.end});
    if (!span_is_empty(extra))
        check_long_row(checker, row, extra);
    else if (cells.count < (size_t)checker->options->cols)
        check_short_row(checker, row, cells);
}

/* ---- The grid as a whole ---- */

/* Whether the missing rows may have been all spaces. An editor that trims those leaves blank lines,
 * or drops the last one. That is unlikely in a maze with a wall down its side. */
static bool looks_trimmed(struct rows rest, const struct line *last)
{
    if (rest.taken == 0 || mzi_rows_tile(&rest, ' ') != MZC_TILE_FLOOR)
        return false;
    int missing = rest.options->rows - rest.taken;
    for (struct line blank; missing > 0 && mzi_lines_next(&rest.lines, &blank);)
        missing--;
    struct span row = last->text;
    bool has_side_wall = !span_is_empty(row) && rows_take_tile(&rest, &row) == MZC_TILE_WALL;
    return missing == 0 || (missing == 1 && !has_side_wall);
}

static void report_too_few_rows(const struct checker *checker, const struct rows *rest,
                                const struct line *last)
{
    const struct options *options = checker->options;
    struct shape shape = measure(*checker->rows);
    bool swapped = shape.rows > 0 && shape.rows == options->cols &&
                   shape.longest > (size_t)options->cols && shape.longest <= (size_t)options->rows;
    const char *advice = "add the rest, or lower ROWS";
    if (swapped)
        advice = "the rows and columns look swapped";
    else if (looks_trimmed(*rest, last))
        advice = "if an editor has trimmed a last row of spaces, put them back or set FLOOR to a "
                 "glyph that shows; otherwise add the rest, or lower ROWS";
    mzi_report(checker->reporter, MZC_CODE_TOO_FEW_ROWS, last, last->text.end,
               "the grid ends after %d row%s but ROWS is %d; %s", shape.rows,
               plural((size_t)shape.rows), options->rows, advice);
}

/* Warns of the first line of text after the grid, and of every option there. */
static void check_after_grid(const struct checker *checker, struct lines lines)
{
    const struct options *options = checker->options;
    bool reported = false;
    for (struct line line; mzi_lines_next(&lines, &line);) {
        struct span text = mzi_span_trim(line.text);
        const char *tag = mzi_option_tag(text);
        if (tag)
            mzi_report(checker->reporter, MZC_CODE_TEXT_AFTER_GRID, &line, text.start,
                       "the option %s is after the grid, and is ignored; %s", tag,
                       mzi_place_of_options(options));
        else if (!reported && !span_is_empty(text))
            mzi_report(checker->reporter, MZC_CODE_TEXT_AFTER_GRID, &line, text.start,
                       "text after the last of the %d rows is ignored; remove it, or raise ROWS",
                       options->rows);
        reported = reported || !span_is_empty(text);
    }
}

static void report_absent(const struct checker *checker, mzc_code code, const char *what, int tile)
{
    const struct options *options = checker->options;
    struct phrase advice =
        options->glyphs.in_map & TILE_BIT(tile)
            ? mzi_phrase("put '%s' in the grid", options->glyphs.text[tile])
            : mzi_phrase("another tag has taken its glyph, so set %s", mzi_tile_tag(tile));
    mzi_report(checker->reporter, code, &options->last_line, options->last_line.text.start,
               "the maze has no %s; %s", what, advice.text);
}

void mzi_check_grid(const struct rows *rows, struct reporter *reporter)
{
    const struct options *options = rows->options;
    struct checker checker = {.rows = rows, .options = options, .reporter = reporter};
    struct rows rest = *rows;
    struct line last = options->last_line;
    for (struct line row; mzi_rows_next(&rest, reporter, &row); last = row)
        check_row(&checker, &row);

    if (rest.taken < options->rows)
        report_too_few_rows(&checker, &rest, &last);
    else if (options->rows)
        check_after_grid(&checker, rest.lines);
    if (!(checker.tiles & STARTS))
        report_absent(&checker, MZC_CODE_NO_START, "start", MZC_TILE_START1);
    if (!(checker.tiles & TILE_BIT(MZC_TILE_EXIT)))
        report_absent(&checker, MZC_CODE_NO_EXIT, "exit", MZC_TILE_EXIT);
}
