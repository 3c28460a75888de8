/* Reads a maze file: its options, then the rows of its grid. The text is checked whole before any
 * memory is taken for the cells, so that a size which a file merely claims costs nothing. */
#include "maze/parse/parse.h"

#include "maze/parse/grid.h"

static void fill_row(const struct rows *rows, struct span text, uint8_t *tiles, size_t cols)
{
    size_t col = 0;
    for (; col < cols && !span_is_empty(text) && *text.start != '\t'; col++)
        tiles[col] = (uint8_t)rows_take_tile(rows, &text);
    memset(tiles + col, rows->ascii_tiles[' '], cols - col);
}

static mzc_status build(struct rows rows, mzc_maze **out)
{
    const struct options *options = rows.options;
    mzc_maze *maze = mzi_maze_new(options->rows, options->cols, &options->glyphs);
    if (!maze)
        return MZC_ERR_MEMORY;
    maze->old_format = options->old_format;
    struct line line;
    for (int row = 0; mzi_rows_next(&rows, NULL, &line); row++) {
        fill_row(&rows, line.text, &maze->tiles[maze_index(maze, row, 0)], (size_t)maze->cols);
        maze->lines[row] = (int)line.number;
    }
    mzi_maze_finish(maze);
    *out = maze;
    return MZC_OK;
}

int mzi_warp_meant_as_wall(const mzc_maze *maze)
{
    if (maze->rows < 3 || maze->cols < 3 || maze->counts[MZC_TILE_WALL] > 0)
        return NO_TILE;
    int counts[MAP_TILES] = {0};
    for (int row = 0; row < maze->rows; row++) {
        int step = row == 0 || row == maze->rows - 1 ? 1 : maze->cols - 1;
        for (int col = 0; col < maze->cols; col += step)
            counts[maze->tiles[maze_index(maze, row, col)]]++;
    }
    int once = counts[MZC_TILE_WARP1], always = counts[MZC_TILE_WARP2];
    if (once + always <= maze->rows + maze->cols - 2) /* That is half of the border. */
        return NO_TILE;
    return once > always ? MZC_TILE_WARP1 : MZC_TILE_WARP2;
}

static void check_for_warp_walls(const mzc_maze *maze, struct rows rows, struct reporter *reporter)
{
    int warp = mzi_warp_meant_as_wall(maze);
    struct line line;
    if (warp != NO_TILE && mzi_rows_next(&rows, NULL, &line))
        mzi_report(reporter, MZC_CODE_WARPS_AS_WALLS, &line, line.text.start,
                   "the maze has no walls, and a border of \"%s\", which is a warp; was that meant "
                   "as the wall?",
                   maze->glyphs.text[warp]);
}

mzc_status mzi_parse_maze(struct span text, enum parse_mode mode, struct reporter *reporter,
                          mzc_maze **out)
{
    struct lines lines = lines_of(text);
    struct options options;
    if (!mzi_read_options(&lines, mode != PARSE_STANDARD, reporter, &options))
        return mzi_reporter_status(reporter);

    struct rows rows;
    mzi_rows_begin(&rows, &options, lines);
    mzi_check_grid(&rows, reporter);
    mzc_status status = mzi_reporter_status(reporter);
    if (status == MZC_OK)
        status = build(rows, out);
    if (status == MZC_OK && mode != PARSE_TO_IMPORT)
        check_for_warp_walls(*out, rows, reporter);
    return status;
}
