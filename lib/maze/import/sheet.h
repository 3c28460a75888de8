/* A "sheet" is a grid of glyphs whose meaning is not known yet. */
#ifndef MZI_MAZE_IMPORT_SHEET_H
#define MZI_MAZE_IMPORT_SHEET_H

#include <mazeclue/common.h>

#include <stdbool.h>

/* Glyphs go by numbers, in the order in which they were met. A blank is always the first. */
enum { NO_GLYPH = -1, BLANK, MOST_GLYPHS = 64 };

struct sheet {
    int rows, cols;
    uint8_t *cells; /* the number of each cell's glyph, row by row */
    int glyph_count;
    uint32_t glyphs[MOST_GLYPHS];
    size_t counts[MOST_GLYPHS]; /* as of the last mzi_sheet_recount() */
};

static inline uint8_t *sheet_row(const struct sheet *sheet, int row)
{
    return sheet->cells + (size_t)row * (size_t)sheet->cols;
}

static inline size_t sheet_area(const struct sheet *sheet)
{
    return (size_t)sheet->rows * (size_t)sheet->cols;
}

/* Whether a character is one of the usual walls that are no digit. */
bool mzi_is_usual_wall(uint32_t c);

/* The number of a character, or NO_GLYPH. */
int mzi_sheet_find(const struct sheet *sheet, uint32_t code_point);

/* The first cell with a glyph that the sheet holds. */
mzc_cell mzi_sheet_first_cell(const struct sheet *sheet, int glyph);

/* How many cells hold a character. */
size_t mzi_sheet_count_of(const struct sheet *sheet, uint32_t code_point);

void mzi_sheet_recount(struct sheet *sheet);

/* The commonest glyph but `except`, which may be NO_GLYPH. */
int mzi_sheet_commonest(const struct sheet *sheet, int except);

/* Keeps every `step`th column from `first` to `last`, and counts again. */
void mzi_sheet_keep_columns(struct sheet *sheet, int first, int last, int step);

/* Turns all the glyphs of a kind into the first of them, and counts again. Returns that glyph, or
 * NO_GLYPH if there is none. */
int mzi_sheet_merge(struct sheet *sheet, bool (*is_of_kind)(uint32_t code_point));

/* The cells around the columns `first` to `last`, clockwise from the top left. A sheet of one row
 * or one column has none. */
struct border {
    int rows, first, last;
};

int mzi_border_length(struct border border);
mzc_cell mzi_border_cell(struct border border, int index);

#endif
