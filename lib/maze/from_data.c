/* Mazes that come from a program's data, and not from text. */
#include "core/quote.h"
#include "core/report.h"
#include "maze/maze.h"

/* ---- Tiles ---- */

struct checker {
    struct reporter reporter;
    const uint8_t *tiles;
    int cols;
    bool has_start, has_exit;
    mzc_cell start;
};

/* The diagnostic's source line is the row in the default glyphs. */
static void refuse_cell(struct checker *checker, mzc_code code, mzc_cell cell, struct phrase fault)
{
    char row[LARGE_SIZE];
    const uint8_t *tiles = checker->tiles + (size_t)cell.row * (size_t)checker->cols;
    for (int col = 0; col < checker->cols && mzi_report_has_room(&checker->reporter, code); col++)
        row[col] = (char)(tiles[col] < MAP_TILES ? mzi_default_glyph(tiles[col]) : '?');
    struct line line = {{row, row + checker->cols}, (size_t)cell.row + 1};
    mzi_report(&checker->reporter, code, &line, row + cell.col,
               "the cell {.row = %d, .col = %d} %s", cell.row, cell.col, fault.text);
}

static void check_cell(struct checker *checker, mzc_cell cell, int tile)
{
    checker->has_exit |= tile == MZC_TILE_EXIT;
    if (tile >= MAP_TILES) {
        /* Wording the message takes long, and wrong data can have millions of these. */
        bool is_kept = mzi_report_has_room(&checker->reporter, MZC_CODE_INVALID_CHAR);
        refuse_cell(checker, MZC_CODE_INVALID_CHAR, cell,
                    is_kept ? mzi_phrase("holds %d, but a grid has only the tiles from "
                                         "MZC_TILE_WALL (0) to MZC_TILE_GOLD (7)",
                                         tile)
                            : (struct phrase){""});
    } else if (is_start(tile) && checker->has_start) {
        refuse_cell(checker, MZC_CODE_MULTIPLE_STARTS, cell,
                    mzi_phrase("is a start, and so is {.row = %d, .col = %d}; keep just one",
                               checker->start.row, checker->start.col));
    } else if (is_start(tile)) {
        checker->has_start = true;
        checker->start = cell;
    }
}

static void check_grid(struct checker *checker, int rows)
{
    const uint8_t *tile = checker->tiles;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < checker->cols; col++, tile++)
            if (*tile > MZC_TILE_FLOOR)
                check_cell(checker, (mzc_cell){row, col}, *tile);
    if (!checker->has_start)
        mzi_report(&checker->reporter, MZC_CODE_NO_START, NULL, NULL,
                   "the maze has no start; put MZC_TILE_START1 in a cell");
    if (!checker->has_exit)
        mzi_report(&checker->reporter, MZC_CODE_NO_EXIT, NULL, NULL,
                   "the maze has no exit; put MZC_TILE_EXIT in a cell");
}

/* `stride` leads from one row of `tiles` to the next. */
static mzc_status build(const uint8_t *tiles, int rows, int cols, int stride,
                        const struct glyphs *glyphs, mzc_maze **out)
{
    mzc_maze *maze = mzi_maze_new(rows, cols, glyphs);
    if (!maze)
        return MZC_ERR_MEMORY;
    for (int row = 0; row < rows; row++)
        memcpy(&maze->tiles[maze_index(maze, row, 0)], tiles + (size_t)row * (size_t)stride,
               (size_t)cols);
    mzi_maze_number_lines(maze);
    mzi_maze_finish(maze);
    *out = maze;
    return MZC_OK;
}

mzc_status mzc_maze_from_tiles(const uint8_t *tiles, int rows, int cols, unsigned flags,
                               mzc_report *report, mzc_maze **out)
{
    CLEAR_RESULT(out, NULL);
    struct checker checker = {mzi_reporter_begin(report), tiles, .cols = cols};
    if (!tiles || !out || rows < 1 || cols < 1 || (flags & ~MZC_MAZE_LARGE))
        return MZC_ERR_ARGUMENT;
    int most_rows = flags ? LARGE_SIZE : STANDARD_ROWS,
        most_cols = flags ? LARGE_SIZE : STANDARD_COLS;
    if (rows > most_rows || cols > most_cols)
        mzi_report(&checker.reporter, MZC_CODE_TOO_LARGE, NULL, NULL,
                   "%d x %d is above the limit of %d x %d%s", rows, cols, most_rows, most_cols,
                   flags ? "" : ", which MZC_MAZE_LARGE lifts");
    else
        check_grid(&checker, rows);
    struct glyphs glyphs = {0};
    mzi_glyphs_complete(&glyphs);
    mzc_status status = mzi_reporter_status(&checker.reporter);
    return status == MZC_OK ? build(tiles, rows, cols, cols, &glyphs, out) : status;
}

mzc_status mzc_maze_copy_tiles(const mzc_maze *maze, uint8_t *out, size_t capacity)
{
    if (!maze || !out)
        return MZC_ERR_ARGUMENT;
    size_t cols = (size_t)maze->cols;
    if (capacity < (size_t)maze->rows * cols)
        return MZC_ERR_LIMIT;
    for (int row = 0; row < maze->rows; row++)
        memcpy(out + (size_t)row * cols, &maze->tiles[maze_index(maze, row, 0)], cols);
    return MZC_OK;
}

/* ---- Glyphs ---- */

static void set_glyph(struct glyphs *glyphs, int tile, struct span text, struct reporter *reporter)
{
    struct span rest = text;
    bool is_text = !span_is_empty(text) && mzi_utf8_first_invalid(text) == text.end;
    uint32_t glyph = is_text ? mzi_utf8_take(&rest) : 0;
    if (!span_is_empty(rest) || mzi_char_class(glyph) != CHAR_PRINTABLE) {
        mzi_report(reporter, MZC_CODE_BAD_GLYPH, NULL, NULL,
                   "the glyph for %s is %s; give one character in UTF-8, and no control, format or "
                   "combining one",
                   mzi_tile_tag(tile), mzi_quote(text).text);
    } else if (glyph != glyphs->of[tile] || glyph != mzi_default_glyph(tile)) {
        glyphs->of[tile] = glyph;
        glyphs->set |= TILE_BIT(tile);
    }
}

/* As in a file, a tile can give up its default glyph, but only if the grid has no such tile. */
static void check_glyphs(const mzc_maze *maze, const struct glyphs *glyphs,
                         struct reporter *reporter)
{
    for (int tile = 0; tile < MAP_TILES; tile++) {
        bool is_displaced = !(glyphs->in_map & TILE_BIT(tile));
        uint32_t glyph = is_displaced ? mzi_default_glyph(tile) : glyphs->of[tile];
        int other = mzi_glyphs_find(glyphs, glyph);
        if (other != tile && (!is_displaced || maze->counts[tile] > 0))
            mzi_report(reporter, MZC_CODE_GLYPH_CLASH, NULL, NULL,
                       "%s and %s would both be %s; give each a glyph of its own",
                       mzi_tile_tag(other), mzi_tile_tag(tile), mzi_describe_char(glyph).text);
    }
    int lookalike = mzi_glyphs_player_lookalike(glyphs);
    if (lookalike != NO_TILE)
        mzi_report(reporter, MZC_CODE_HIDDEN_PLAYER, NULL, NULL,
                   "the player looks like the %s; choose another glyph",
                   mzc_maze_tile_name((mzc_maze_tile)lookalike));
}

mzc_status mzc_maze_with_glyphs(const mzc_maze *maze, const char *const *glyphs, size_t count,
                                mzc_report *report, mzc_maze **out)
{
    CLEAR_RESULT(out, NULL);
    struct reporter reporter = mzi_reporter_begin(report);
    if (!maze || !glyphs || count > TILES || !out)
        return MZC_ERR_ARGUMENT;
    struct glyphs changed = maze->glyphs;
    for (int tile = 0; tile < (int)count; tile++)
        if (glyphs[tile])
            set_glyph(&changed, tile, span_of(glyphs[tile]), &reporter);
    mzi_glyphs_complete(&changed);
    check_glyphs(maze, &changed, &reporter);
    mzc_status status = mzi_reporter_status(&reporter);
    return status == MZC_OK ? build(&maze->tiles[maze_index(maze, 0, 0)], maze->rows, maze->cols,
                                    maze->stride, &changed, out)
                            : status;
}
