/* Turns thin walls into whole cells. A drawing such as
 *
 *     +--+--+
 *     |S    |
 *     +--+  +
 *
 * has "posts" where its lines meet. Each row or column with posts becomes one of the sheet, and so
 * does each stretch between two of them, however wide it is. */
#include "maze/import/importer.h"

#include <stdlib.h>

/* The row or column of the sheet that each one of the drawing becomes. Posts get even ones. */
struct axis {
    int *becomes;
    int length, new_length;
};

enum { OUTSIDE = -1 };

/* On entry, `becomes` is true just where there are posts. Returns false if two posts touch, or
 * there is only one. */
static bool number_axis(struct axis *axis)
{
    int posts = 0, last = 0;
    for (int i = 0; i < axis->length; i++) {
        bool is_post = axis->becomes[i];
        if (is_post && posts > 0 && last == i - 1)
            return false;
        axis->becomes[i] = is_post ? 2 * posts++ : 2 * posts - 1;
        last = is_post ? i : last;
    }
    for (int i = last + 1; i < axis->length; i++)
        axis->becomes[i] = OUTSIDE;
    axis->new_length = 2 * posts - 1;
    return posts >= 2;
}

/* Whether all the lines run between posts, and there is nothing outside them. */
static bool lines_fit(const struct sheet *sheet, const struct axis *down, const struct axis *across)
{
    for (int row = 0; row < sheet->rows; row++) {
        for (int col = 0; col < sheet->cols; col++) {
            uint32_t c = sheet->glyphs[sheet_row(sheet, row)[col]];
            int new_row = down->becomes[row], new_col = across->becomes[col];
            if ((c != ' ' && (new_row == OUTSIDE || new_col == OUTSIDE)) ||
                (c == '-' && new_row % 2 != 0) || (c == '|' && new_col % 2 != 0))
                return false;
        }
    }
    return true;
}

/* Four posts alone are the corners of a frame, and not of a maze with a single cell. */
static bool find_posts(const struct sheet *sheet, int post, struct axis *down, struct axis *across)
{
    for (int row = 0; row < sheet->rows; row++)
        for (int col = 0; col < sheet->cols; col++)
            if (sheet_row(sheet, row)[col] == post)
                down->becomes[row] = across->becomes[col] = true;
    return number_axis(down) && number_axis(across) &&
           (down->new_length > 3 || across->new_length > 3) && lines_fit(sheet, down, across);
}

static bool is_letter_glyph(uint32_t c)
{
    return c < ASCII_END && is_letter((char)c);
}

/* Of the glyphs that fall into one cell, a mark comes first, then a line, then a blank. It refuses
 * two letters, as one would be lost. */
static bool draw_cells(struct importer *importer, int post, const struct axis *down,
                       const struct axis *across, uint8_t *cells)
{
    const struct sheet *sheet = &importer->sheet;
    for (int row = 0; row < sheet->rows; row++) {
        for (int col = 0; col < sheet->cols; col++) {
            int new_row = down->becomes[row], new_col = across->becomes[col];
            if (new_row == OUTSIDE || new_col == OUTSIDE)
                continue;
            uint8_t *cell = &cells[(size_t)new_row * (size_t)across->new_length + (size_t)new_col];
            int glyph = sheet_row(sheet, row)[col];
            uint32_t c = sheet->glyphs[glyph];
            if (c == '-' || c == '|' || (new_row % 2 == 0 && new_col % 2 == 0))
                glyph = post;
            uint32_t old = sheet->glyphs[*cell];
            if (glyph != post && *cell != post && c != old && is_letter_glyph(c) &&
                is_letter_glyph(old)) {
                REPORT_ROW(importer, MZC_CODE_UNCLEAR_MARKS, row,
                           "\"%c\" and \"%c\" are in the same cell; keep one letter in each",
                           (char)old, (char)c);
                return false;
            }
            bool is_clearer = *cell == post || is_letter_glyph(c);
            if (glyph != BLANK && (*cell == BLANK || (glyph != post && is_clearer)))
                *cell = (uint8_t)glyph;
        }
    }
    return true;
}

static bool redraw(struct importer *importer, int post, const struct axis *down,
                   const struct axis *across)
{
    struct sheet *sheet = &importer->sheet;
    uint8_t *cells = calloc((size_t)down->new_length, (size_t)across->new_length);
    importer->reporter->out_of_memory |= !cells;
    if (!cells || !draw_cells(importer, post, down, across, cells)) {
        free(cells);
        return false;
    }
    for (int row = 0; row < sheet->rows; row++)
        if (down->becomes[row] != OUTSIDE)
            source_rows(importer)[down->becomes[row]] = source_rows(importer)[row];
    free(sheet->cells);
    sheet->cells = cells;
    sheet->rows = down->new_length;
    sheet->cols = across->new_length;
    mzi_sheet_recount(sheet);
    importer->form = "thin walls";
    importer->has_thin_walls = true;
    importer->wall = post;
    return true;
}

static bool is_line(uint32_t c)
{
    return c == '-' || c == '|';
}

/* The glyph at the top left, if that is a post with lines to go with it. Otherwise NO_GLYPH. */
static int glyph_of_posts(const struct importer *importer)
{
    const struct sheet *sheet = &importer->sheet;
    int col = 0;
    while (col + 1 < sheet->cols && sheet->cells[col] == BLANK)
        col++;
    uint32_t c = sheet->glyphs[sheet->cells[col]], given = importer->given_wall;
    bool is_post = c == '+' || c == 'o' || c == 'O' || c == '*' || c == '.';
    return is_post && (!given || given == c || is_line(given)) &&
                   mzi_sheet_count_of(sheet, '-') > 0 && mzi_sheet_count_of(sheet, '|') > 0
               ? sheet->cells[col]
               : NO_GLYPH;
}

bool mzi_thicken_walls(struct importer *importer)
{
    const struct sheet *sheet = &importer->sheet;
    int post = glyph_of_posts(importer);
    if (post == NO_GLYPH)
        return true;
    struct axis down = {calloc((size_t)sheet->rows, sizeof(int)), .length = sheet->rows};
    struct axis across = {calloc((size_t)sheet->cols, sizeof(int)), .length = sheet->cols};
    bool has_memory = down.becomes && across.becomes;
    bool is_sound = has_memory && (!find_posts(sheet, post, &down, &across) ||
                                   redraw(importer, post, &down, &across));
    free(down.becomes);
    free(across.becomes);
    importer->reporter->out_of_memory |= !has_memory;
    return is_sound;
}
