#include "export/svg/page.h"

enum {
    MIN_WIDTH_IN_EMS = 22, /* This leaves space for the legend under a tiny grid. */
    MAX_PIXELS = 16384,    /* Viewers refuse pictures that are much larger. */
    LEGEND_LINE = CELL + CELL / 4,
    NOTE_SIZE = 22,
    NOTE_HEIGHT = 2 * CELL,
};

void mzi_svg_place(struct buffer *svg, const struct symbol *symbol, struct point centre, int size)
{
    if (size == CELL) {
        mzi_buffer_printf(svg, "<use xlink:href=\"#mzc-%s\" x=\"%d\" y=\"%d\"/>\n", symbol->id,
                          centre.x, centre.y);
        return;
    }
    /* A nested <svg> scales it, as scale() would need a fraction, which follows the locale. */
    mzi_buffer_printf(svg,
                      "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" viewBox=\"%d %d %d %d\">"
                      "<use xlink:href=\"#mzc-%s\"/></svg>\n",
                      centre.x - size / 2, centre.y - size / 2, size, size, -HALF_CELL, -HALF_CELL,
                      CELL, CELL, symbol->id);
}

/* Flows the entries into lines under the grid, and returns where the last line ends. */
static int lay_out_legend(const struct page *page, int width, struct point *corners)
{
    struct point at = {page->margin, page->margin * 3 / 2 + page->rows * CELL};
    at.y += page->note ? NOTE_HEIGHT : 0;
    for (size_t i = 0; i < page->symbol_count; i++) {
        int entry = LEGEND_LINE + mzi_svg_text_width(page->legend[i]->caption, page->caption_size);
        if (at.x + entry > page->margin + width)
            at = (struct point){page->margin, at.y + LEGEND_LINE};
        corners[i] = at;
        at.x += entry + page->caption_size;
    }
    return at.y + CELL;
}

static void draw_legend(struct buffer *svg, const struct page *page, const struct point *corners)
{
    mzi_buffer_printf(svg, "<g class=\"legend\" font-size=\"%d\">\n", page->caption_size);
    for (size_t i = 0; i < page->symbol_count; i++) {
        struct point centre = {corners[i].x + HALF_CELL, corners[i].y + HALF_CELL};
        mzi_svg_place(svg, page->legend[i], centre, CELL);
        mzi_buffer_printf(svg, "<text x=\"%d\" y=\"%d\">%s</text>\n", corners[i].x + LEGEND_LINE,
                          baseline(centre.y, page->caption_size), page->legend[i]->caption);
    }
    mzi_buffer_add_string(svg, "</g>\n");
}

static void draw_sheet(struct buffer *svg, const struct page *page, int width, int height)
{
    int pixels = smaller(page->cell_pixels, MAX_PIXELS * CELL / larger(width, height));
    mzi_buffer_printf(svg,
                      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                      "<svg xmlns=\"http://www.w3.org/2000/svg\""
                      " xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%d\" height=\"%d\""
                      " viewBox=\"0 0 %d %d\" role=\"img\" fill=\"" INK "\""
                      " font-family=\"Helvetica, Arial, sans-serif\">\n"
                      "<title>%s of %d rows and %d columns</title>\n"
                      "<rect x=\"1\" y=\"1\" width=\"%d\" height=\"%d\" rx=\"16\" fill=\"" PAPER
                      "\" stroke=\"#d9d2c0\" stroke-width=\"2\"/>\n",
                      width * pixels / CELL, height * pixels / CELL, width, height, page->title,
                      page->rows, page->cols, width - 2, height - 2);
}

static void define_symbols(struct buffer *svg, const struct page *page)
{
    mzi_buffer_add_string(svg, "<defs>\n");
    for (size_t i = 0; i < page->symbol_count; i++)
        mzi_buffer_printf(svg, "<g id=\"mzc-%s\">%s</g>\n", page->legend[i]->id,
                          page->legend[i]->shapes);
    mzi_buffer_add_string(svg, "</defs>\n");
}

void mzi_svg_begin(struct buffer *svg, const struct page *page)
{
    struct point corners[MAX_SYMBOLS] = {{0}};
    int width = larger(page->cols * CELL, MIN_WIDTH_IN_EMS * page->caption_size);
    int bottom = lay_out_legend(page, width, corners);
    draw_sheet(svg, page, width + 2 * page->margin, bottom + page->margin / 2);
    define_symbols(svg, page);
    draw_legend(svg, page, corners);
    struct box note = {page->margin, page->margin * 5 / 4 + page->rows * CELL, width, NOTE_HEIGHT};
    if (page->note)
        mzi_svg_draw_label(svg, page->note, note, NOTE_SIZE);
    mzi_buffer_printf(svg, "<g class=\"grid\" transform=\"translate(%d %d)\">\n",
                      page->margin + (width - page->cols * CELL) / 2, page->margin);
}

mzc_status mzi_svg_finish(struct buffer *svg, char **out)
{
    mzi_buffer_add_string(svg, "</g>\n</svg>\n");
    return mzi_buffer_finish(svg, out);
}
