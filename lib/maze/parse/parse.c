/* Reads a maze file: its options, then the rows of its grid. The text is checked whole before any
 * memory is taken for the cells, so that a size which a file merely claims costs nothing. */
#include "core/text.h"
#include "maze/maze.h"
#include "maze/parse/grid.h"

#define INPUT_LIMIT MEBIBYTE
#define LARGE_INPUT_LIMIT (512 * MEBIBYTE)

static void fill_row(const struct rows *rows, struct span text, uint8_t *tiles, size_t cols)
{
    size_t col = 0;
    for (; col < cols && !span_is_empty(text) && *text.start != '\t'; col++)
        tiles[col] = (uint8_t)rows_take_tile(rows, &text);
    memset(tiles + col, rows->ascii_tiles[' '], cols - col);
}

static mzc_status build(struct rows *rows, mzc_maze **out)
{
    const struct options *options = rows->options;
    mzc_maze *maze = mzi_maze_new(options->rows, options->cols, &options->glyphs);
    if (!maze)
        return MZC_ERR_MEMORY;
    maze->old_format = options->old_format;
    struct line line;
    for (int row = 0; mzi_rows_next(rows, NULL, &line); row++) {
        fill_row(rows, line.text, &maze->tiles[maze_index(maze, row, 0)], (size_t)maze->cols);
        maze->lines[row] = (int)line.number;
    }
    mzi_maze_finish(maze);
    *out = maze;
    return MZC_OK;
}

static mzc_status parse_text(struct span text, bool large, struct reporter *reporter,
                             mzc_maze **out)
{
    struct lines lines = lines_of(text);
    struct options options;
    if (!mzi_read_options(&lines, large, reporter, &options))
        return mzi_reporter_status(reporter);

    struct rows rows;
    mzi_rows_begin(&rows, &options, lines);
    mzi_check_grid(&rows, reporter);
    mzc_status status = mzi_reporter_status(reporter);
    return status == MZC_OK ? build(&rows, out) : status;
}

static mzc_status parse(struct source source, unsigned flags, mzc_report *report, mzc_maze **out)
{
    CLEAR_RESULT(out, NULL);
    struct reporter reporter = mzi_reporter_begin(report);
    if (!out || (flags & ~MZC_MAZE_LARGE))
        return MZC_ERR_ARGUMENT;

    bool large = flags & MZC_MAZE_LARGE;
    struct text text;
    mzc_status status =
        mzi_text_open(source, large ? LARGE_INPUT_LIMIT : INPUT_LIMIT, &reporter, &text);
    if (status != MZC_OK)
        return status;
    status = parse_text(text.span, large, &reporter, out);
    mzi_text_close(&text);
    return status;
}

mzc_status mzc_maze_parse(const char *text, size_t length, unsigned flags, mzc_report *report,
                          mzc_maze **out)
{
    return parse((struct source){.bytes = text, .length = length}, flags, report, out);
}

mzc_status mzc_maze_load(const char *path, unsigned flags, mzc_report *report, mzc_maze **out)
{
    return parse((struct source){.path = path}, flags, report, out);
}

mzc_status mzc_maze_read(FILE *stream, unsigned flags, mzc_report *report, mzc_maze **out)
{
    return parse((struct source){.stream = stream}, flags, report, out);
}
