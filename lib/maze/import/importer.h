/* Importing goes in steps, each in a file of its own, and each adds to a `struct importer`:
 *
 *   1. Find the rows in the text: in an array (array.c), or else as lines (plain.c, block.c,
 *      survey.c).
 *   2. Part them into cells, which makes a sheet of glyphs (cells.c, layout.c).
 *   3. Turn posts and lines into whole cells of wall (thin.c).
 *   4. Tell which glyph is the wall (walls.c), and where the start and the exits are (marks.c).
 *      A "mark" is a glyph that stands for one of those, such as S or E.
 *
 * A step that returns false has reported why. */
#ifndef MZI_MAZE_IMPORT_IMPORTER_H
#define MZI_MAZE_IMPORT_IMPORTER_H

#include "core/buffer.h"
#include "core/quote.h"
#include "core/report.h"
#include "maze/import/sheet.h"
#include "maze/maze.h"

/* Thin walls take several characters for each tile, so a text can be larger than its maze. */
enum { LONGEST_SIDE = 8 * LARGE_SIZE };

/* The text of a row of the grid, and the line on which it begins. */
struct source_row {
    struct span text;
    struct line line;
};

/* Where the start or the exits are: in all cells with a glyph, or else in one cell. */
struct mark {
    bool is_known;
    uint32_t glyph; /* or 0 */
    mzc_cell cell;
};

/* What can part the cells of a row, besides a comma, a semicolon and a tab. */
enum { BY_CHARACTER = 0, AS_ARRAY = '[' };

struct importer {
    struct reporter *reporter;
    struct span text;
    uint32_t given_wall;     /* or 0 */
    struct mark start, exit; /* at first, what the caller gave */

    struct buffer rows; /* of struct source_row */
    char separator;
    bool is_moving_ai;
    int stated[2];          /* the size that the text gives, in either order, or zeroes */
    int blank_lines;        /* after the last row */
    struct line text_after; /* the first line after those, or one with the number 0 */
    const char *form;       /* such as "thin walls", or NULL for one character a cell */

    struct sheet sheet;
    bool has_thin_walls;
    bool is_a_maze; /* whether it has proved to be one, even if it cannot be read */
    int wall;       /* a glyph of the sheet, or NO_GLYPH */
    bool is_closed; /* whether the wall runs all round it, but for a few gaps */
};

static inline int row_count(const struct importer *importer)
{
    return (int)(importer->rows.length / sizeof(struct source_row));
}

static inline struct source_row *source_rows(const struct importer *importer)
{
    return (struct source_row *)(void *)importer->rows.data;
}

/* Reports an error about the text as a whole, and is false. */
#define REFUSE_TEXT(importer, code, ...)                                                           \
    (mzi_report((importer)->reporter, code, NULL, NULL, __VA_ARGS__), false)

/* Reports a diagnostic about the row of the text that a row of the sheet came from. */
#define REPORT_ROW(importer, code, row, ...)                                                       \
    mzi_report((importer)->reporter, code, &source_rows(importer)[row].line,                       \
               source_rows(importer)[row].text.start, __VA_ARGS__)

/* Adds no rows if the text has no array. */
bool mzi_find_array_rows(struct importer *importer);
bool mzi_find_plain_rows(struct importer *importer);
bool mzi_fill_sheet(struct importer *importer);
bool mzi_thicken_walls(struct importer *importer);
bool mzi_find_wall(struct importer *importer);
bool mzi_find_marks(struct importer *importer);
/* The commonest glyph but `wall` that is no known mark. */
int mzi_glyph_of_floor(const struct importer *importer, int wall);
/* Whether the glyph that was guessed to be the wall could as well be the floor. */
bool mzi_wall_is_in_doubt(const struct importer *importer);
/* Refuses such a guess, if its maze cannot be won or looks like an open field turned inside out. */
bool mzi_confirm_wall(struct importer *importer, const mzc_maze *maze);

/* Takes the next cell of a row, without its quotes and the blanks around it. */
bool mzi_take_cell(struct span *rest, char separator, struct span *cell);

#endif
