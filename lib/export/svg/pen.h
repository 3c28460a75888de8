/* The lines that both pictures of a maze are made of. */
#ifndef MZI_SVG_PEN_H
#define MZI_SVG_PEN_H

#include "export/svg/page.h"

#include <mazeclue/maze.h>

/* Draws horizontal and vertical lines, in a group that gives them their style. The caller begins
 * the group, and then makes the pen as {.svg = svg}. */
struct pen {
    struct buffer *svg;
    struct point at;
    size_t lines;
};

void mzi_svg_draw_line(struct pen *pen, struct point from, struct point to);

/* Ends the pen's group. */
void mzi_svg_end_lines(const struct pen *pen);

/* Whether every letter of a route can be followed, from the start of the maze. */
bool mzi_svg_can_walk(const mzc_maze *maze, const char *route);

/* Follows the first straight stretch of a route that can be walked, and returns the rest. */
const char *mzi_svg_walk_straight(const mzc_maze *maze, const char *route, mzc_cell *cell);

#endif
