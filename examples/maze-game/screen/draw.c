#include "draw.h"

#include <curses.h>
#include <string.h>

/* A wall of X or # is easier on the eye as a solid block. Any other is the designer's artwork. */
static bool is_solid(const struct brush *brush)
{
    return brush->tile == MZC_TILE_WALL && strchr("X#", brush->glyph[0]);
}

/* Each tile has its own pair. It is 0, the terminal's own colours, where colour is off. */
static short colour_pair(const struct brush *brush)
{
    enum { TERMINALS_OWN = -1 };
    short pair = (short)(brush->tile + 1);
    short ink = (short)(brush->hue == HUE_DEFAULT ? TERMINALS_OWN : (int)brush->hue);
    short paper = (short)(is_solid(brush) ? ink : TERMINALS_OWN);
    return (short)(pair < COLOR_PAIRS && init_pair(pair, ink, paper) == OK ? pair : 0);
}

void draw_cell(int row, int col, const struct brush *brush)
{
    static const attr_t weights[] = {
        [WEIGHT_NORMAL] = A_NORMAL, [WEIGHT_BOLD] = A_BOLD, [WEIGHT_DIM] = A_DIM};
    attr_set(weights[brush->weight], colour_pair(brush), NULL);
    mvaddstr(row, col, brush->cell);
    attrset(A_NORMAL);
}
