/* Takes a text through the steps of importer.h, and makes the maze. */
#include "maze/import/import.h"

#include "core/unicode.h"
#include "maze/import/layout.h"

#include <stdlib.h>

/* ---- Options ---- */

/* Reads one character or "ROW,COL". A NULL is well formed too, and leaves the mark unknown. */
static bool read_mark(const char *text, struct mark *out)
{
    *out = (struct mark){.is_known = text};
    if (!text)
        return true;
    struct span rest = span_of(text);
    if (mzi_utf8_first_invalid(rest) == rest.end && mzi_utf8_count(rest) == 1) {
        out->glyph = mzi_utf8_take(&rest);
        return true;
    }
    return mzi_span_take_number(&rest, &out->cell.row) && span_take(&rest, ',') &&
           mzi_span_take_number(&rest, &out->cell.col) && span_is_empty(rest);
}

bool mzi_import_options_are_valid(mzc_maze_import_options options)
{
    struct mark mark;
    return read_mark(options.start, &mark) && read_mark(options.exit, &mark) &&
           read_mark(options.wall, &mark) && (mark.glyph || !mark.is_known);
}

/* ---- The size ---- */

static bool is_stated_size(const struct importer *importer, int rows, int cols)
{
    const int *stated = importer->stated;
    return (stated[0] == rows && stated[1] == cols) || (stated[0] == cols && stated[1] == rows);
}

/* An editor can trim whole columns and rows of blank floor from an open maze. If the size that the
 * text states suggests so, this gives that size, and otherwise the sheet's. */
static mzc_cell size_with_trimmed_floor(const struct importer *importer)
{
    const struct sheet *sheet = &importer->sheet;
    bool may_be_trimmed = !importer->is_closed && sheet->counts[BLANK] > 0 &&
                          !is_stated_size(importer, sheet->rows, sheet->cols);
    for (int order = 0; order < 2 && may_be_trimmed; order++) {
        mzc_cell size = {importer->stated[order], importer->stated[!order]};
        if (size.row >= sheet->rows && size.row - sheet->rows <= importer->blank_lines &&
            size.row <= 2 * sheet->rows && size.col >= sheet->cols && size.col <= 2 * sheet->cols)
            return size;
    }
    return (mzc_cell){sheet->rows, sheet->cols};
}

/* A stated size may count the cells between the walls, or leave out the border. */
static bool check_size(struct importer *importer, mzc_cell size)
{
    if (size.row > LARGE_SIZE || size.col > LARGE_SIZE)
        return REFUSE_TEXT(importer, MZC_CODE_TOO_LARGE,
                           "the maze is %d x %d, and the limit is %d x %d", size.row, size.col,
                           LARGE_SIZE, LARGE_SIZE);
    if (!importer->stated[0] || is_stated_size(importer, size.row, size.col) ||
        (!importer->is_moving_ai && (is_stated_size(importer, size.row / 2, size.col / 2) ||
                                     is_stated_size(importer, size.row - 2, size.col - 2))))
        return true;
    mzi_report(importer->reporter, importer->is_moving_ai ? MZC_CODE_BAD_SIZE : MZC_CODE_OTHER_SIZE,
               NULL, NULL,
               "the text gives the size %d x %d, but its grid is %d x %d; has it been cut short?",
               importer->stated[0], importer->stated[1], size.row, size.col);
    return !importer->is_moving_ai;
}

/* Blanks at the end of a row are floor that was trimmed, unless the floor is something else. */
static bool check_row_lengths(struct importer *importer)
{
    const struct sheet *sheet = &importer->sheet;
    size_t missing = 0;
    int short_rows = 0, first_short = 0, first_long = 0;
    for (int row = sheet->rows; row-- > 0;) {
        bool is_short = sheet_row(sheet, row)[sheet->cols - 1] == BLANK;
        short_rows += is_short;
        *(is_short ? &first_short : &first_long) = row;
        for (int col = sheet->cols; col-- > 0 && sheet_row(sheet, row)[col] == BLANK;)
            missing++;
    }
    int floor = mzi_sheet_commonest(sheet, importer->wall);
    if (missing == 0 || missing < sheet->counts[BLANK] || floor == BLANK || floor == NO_GLYPH ||
        sheet->counts[floor] == 1)
        return true;
    if (2 * short_rows > sheet->rows)
        REPORT_ROW(importer, MZC_CODE_SHORT_ROW, first_long,
                   "this row has %d cells, which is more than most; make them all the same",
                   sheet->cols);
    else
        REPORT_ROW(
            importer, MZC_CODE_SHORT_ROW, first_short,
            "this row has fewer cells than the longest, which has %d; make them all the same",
            sheet->cols);
    return false;
}

/* ---- Several mazes ---- */

/* Whether a row is wall but for a gap or two, as the top or the bottom of a maze is. */
static bool is_outer_wall(const struct importer *importer, int row)
{
    const uint8_t *cells = sheet_row(&importer->sheet, row);
    int width = importer->sheet.cols, walls = 0;
    while (width > 0 && cells[width - 1] == BLANK)
        width--;
    for (int col = 0; col < width; col++)
        walls += cells[col] == importer->wall;
    return walls > 2 && walls + 1 + width / 8 >= width;
}

/* Two outer walls with empty lines between them are the bottom of one maze and the top of the
 * next. */
static bool check_is_one_maze(struct importer *importer)
{
    const struct source_row *rows = source_rows(importer);
    for (int row = 3; row + 3 <= importer->sheet.rows && importer->separator != AS_ARRAY; row++) {
        size_t spacing = rows[1].line.number - rows[0].line.number;
        if (rows[row].line.number - rows[row - 1].line.number > spacing &&
            is_outer_wall(importer, row - 1) && is_outer_wall(importer, row)) {
            REPORT_ROW(importer, MZC_CODE_SEVERAL_MAZES, row,
                       "a second maze begins here; keep just one");
            importer->is_a_maze = false;
            return false;
        }
    }
    return true;
}

/* ---- The maze ---- */

static uint8_t tile_of(const struct importer *importer, int glyph)
{
    uint32_t c = importer->sheet.glyphs[glyph];
    return glyph == importer->wall           ? MZC_TILE_WALL
           : c && c == importer->start.glyph ? MZC_TILE_START1
           : c && c == importer->exit.glyph  ? MZC_TILE_EXIT
                                             : MZC_TILE_FLOOR;
}

static void warn_of_further_glyphs(struct importer *importer)
{
    const struct sheet *sheet = &importer->sheet;
    int floor = mzi_glyph_of_floor(importer, importer->wall);
    for (int glyph = BLANK + 1; glyph < sheet->glyph_count; glyph++) {
        size_t count = sheet->counts[glyph];
        if (tile_of(importer, glyph) != MZC_TILE_FLOOR || glyph == floor || count == 0)
            continue;
        mzc_cell first = mzi_sheet_first_cell(sheet, glyph);
        REPORT_ROW(importer, MZC_CODE_GLYPH_AS_FLOOR, first.row,
                   "%s is read as floor, in %zu cell%s from %d,%d on",
                   mzi_describe_char(sheet->glyphs[glyph]).text, count, plural(count), first.row,
                   first.col);
    }
}

static void warn_of_text_after_grid(struct importer *importer)
{
    const struct line *line = &importer->text_after;
    if (line->number > 0)
        mzi_report(importer->reporter, MZC_CODE_TEXT_AFTER_GRID, line, line->text.start,
                   "the text from here on is no part of the grid, and is ignored");
}

static mzc_maze *build(const struct importer *importer, mzc_cell size)
{
    const struct sheet *sheet = &importer->sheet;
    uint8_t tiles[MOST_GLYPHS] = {0};
    for (int glyph = 0; glyph < sheet->glyph_count; glyph++)
        tiles[glyph] = tile_of(importer, glyph);
    struct glyphs glyphs = {.of[MZC_TILE_WALL] = '#', .set = TILE_BIT(MZC_TILE_WALL)};
    mzi_glyphs_complete(&glyphs);
    mzc_maze *maze = mzi_maze_new(size.row, size.col, &glyphs);
    if (!maze)
        return NULL;
    for (int row = 0; row < size.row; row++) {
        uint8_t *cells = &maze->tiles[maze_index(maze, row, 0)];
        memset(cells, MZC_TILE_FLOOR, (size_t)size.col);
        for (int col = 0; row < sheet->rows && col < sheet->cols; col++)
            cells[col] = tiles[sheet_row(sheet, row)[col]];
        maze->lines[row] = row < sheet->rows ? (int)source_rows(importer)[row].line.number
                                             : maze->lines[row - 1] + 1;
    }
    maze->tiles[maze_index(maze, importer->start.cell.row, importer->start.cell.col)] =
        MZC_TILE_START1;
    if (!importer->exit.glyph)
        maze->tiles[maze_index(maze, importer->exit.cell.row, importer->exit.cell.col)] =
            MZC_TILE_EXIT;
    mzi_maze_finish(maze);
    return maze;
}

/* ---- The note ---- */

static void describe_mark(struct buffer *out, const char *what, const struct mark *mark)
{
    if (mark->is_known && mark->glyph)
        mzi_buffer_printf(out, ", %s %s", what, mzi_describe_char(mark->glyph).text);
    else if (mark->is_known)
        mzi_buffer_printf(out, ", %s at %d,%d", what, mark->cell.row, mark->cell.col);
}

static void describe(const struct importer *importer, struct buffer *out)
{
    const struct sheet *sheet = &importer->sheet;
    mzc_cell size = size_with_trimmed_floor(importer);
    mzi_buffer_printf(out, "%d x %d", size.row, size.col);
    if (importer->form)
        mzi_buffer_printf(out, ", %s", importer->form);
    int glyph = importer->wall == NO_GLYPH ? mzi_sheet_commonest(sheet, NO_GLYPH) : importer->wall;
    int other = mzi_glyph_of_floor(importer, glyph);
    mzi_buffer_printf(out, importer->wall == NO_GLYPH ? ", of %s and %s" : ", wall %s, floor %s",
                      mzi_describe_char(sheet->glyphs[glyph]).text,
                      mzi_describe_char(sheet->glyphs[other]).text);
    describe_mark(out, "start", &importer->start);
    describe_mark(out, "exit", &importer->exit);
}

/* Takes the steps that lead from the text to a sheet with its wall and marks. */
static bool read_sheet(struct importer *importer)
{
    if (!mzi_find_array_rows(importer) ||
        (row_count(importer) == 0 && !mzi_find_plain_rows(importer)) || !mzi_fill_sheet(importer))
        return false;
    mzi_drop_empty_rows(importer);
    return mzi_thicken_walls(importer) && mzi_find_wall(importer) && check_is_one_maze(importer) &&
           check_row_lengths(importer) && check_size(importer, size_with_trimmed_floor(importer)) &&
           mzi_find_marks(importer);
}

mzc_maze *mzi_import_maze(struct span text, mzc_maze_import_options options,
                          struct reporter *reporter, struct buffer *note)
{
    struct importer importer = {reporter, text, .wall = NO_GLYPH};
    struct mark wall;
    read_mark(options.wall, &wall);
    importer.given_wall = wall.glyph;
    read_mark(options.start, &importer.start);
    read_mark(options.exit, &importer.exit);

    bool is_read = read_sheet(&importer);
    mzc_maze *maze = is_read ? build(&importer, size_with_trimmed_floor(&importer)) : NULL;
    reporter->out_of_memory |= is_read && !maze;
    is_read = maze && (!mzi_wall_is_in_doubt(&importer) || mzi_confirm_wall(&importer, maze));
    if (is_read || importer.is_a_maze) {
        describe(&importer, note);
        warn_of_text_after_grid(&importer);
    }
    if (is_read)
        warn_of_further_glyphs(&importer);
    else
        mzc_maze_free(maze);
    mzi_buffer_release(&importer.rows);
    free(importer.sheet.cells);
    return is_read ? maze : NULL;
}
