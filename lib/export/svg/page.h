/* What the pictures share: a sheet with a grid on it and a legend below. The sheet has a colour of
 * its own, so it reads the same on light and dark pages. Every number is whole, because the way
 * that a fraction is printed depends on the locale. */
#ifndef MZI_SVG_PAGE_H
#define MZI_SVG_PAGE_H

#include "core/cell.h"
#include "export/svg/label.h"

#define INK "#2d3748"
#define PAPER "#fbf8f1"

/* This is the side of a cell, in the units of the picture. */
enum { CELL = 40, HALF_CELL = CELL / 2 };

struct point {
    int x, y;
};

/* A symbol is a drawing the size of a cell, with its centre at 0,0. */
struct symbol {
    const char *id, *caption, *shapes;
};

enum { MAX_SYMBOLS = 20 };

struct page {
    const char *title;
    const char *note; /* This is any text to go between the grid and the legend, or NULL. */
    int rows, cols;
    int margin, caption_size;
    int cell_pixels;
    const struct symbol *legend[MAX_SYMBOLS]; /* Only these symbols can be placed. */
    size_t symbol_count;
};

/* Writes all that comes before the drawing, in which 0,0 is the top left corner of the grid. */
void mzi_svg_begin(struct buffer *svg, const struct page *page);

/* Ends the file and hands it over, as mzi_buffer_finish() does. */
mzc_status mzi_svg_finish(struct buffer *svg, char **out);

/* Draws a symbol of the legend, `size` wide and high. */
void mzi_svg_place(struct buffer *svg, const struct symbol *symbol, struct point centre, int size);

static inline void add_to_legend(struct page *page, const struct symbol *symbol)
{
    page->legend[page->symbol_count++] = symbol;
}

static inline struct point centre_of(mzc_cell cell)
{
    return (struct point){cell.col * CELL + HALF_CELL, cell.row * CELL + HALF_CELL};
}

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

#endif
