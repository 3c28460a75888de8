/* Users' text in a picture: escaped, and fitted to the space that there is. */
#ifndef MZI_SVG_LABEL_H
#define MZI_SVG_LABEL_H

#include "core/buffer.h"

struct box {
    int x, y, width, height;
};

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

/* Writes text as the content of an element. What XML forbids becomes U+FFFD. */
void mzi_svg_add_text(struct buffer *svg, const char *text);

/* Estimates the width generously, since the viewer chooses the font. */
int mzi_svg_text_width(const char *text, int size);

/* Centres text in a box, as large as fits up to `max_size`. It is broken at spaces, set vertically
 * in a narrow box, and cut short with an ellipsis where it would be too small to read. */
void mzi_svg_draw_label(struct buffer *svg, const char *text, struct box box, int max_size);

/* Gives the baseline that centres a line of text on `y`. Some viewers ignore dominant-baseline. */
static inline int baseline(int y, int size)
{
    return y + size / 3;
}

#endif
