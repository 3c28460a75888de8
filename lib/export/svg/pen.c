#include "export/svg/pen.h"

/* XML parsers limit the length of an attribute, so a long path is written in parts. */
enum { LINES_PER_PATH = 4096 };

void mzi_svg_draw_line(struct pen *pen, struct point from, struct point to)
{
    bool new_path = pen->lines++ % LINES_PER_PATH == 0;
    if (new_path)
        mzi_buffer_printf(pen->svg, "%s<path d=\"M%d %d", pen->lines > 1 ? "\"/>\n" : "", from.x,
                          from.y);
    else if (from.x != pen->at.x || from.y != pen->at.y)
        mzi_buffer_printf(pen->svg, "m%d %d", from.x - pen->at.x, from.y - pen->at.y);
    if (from.y == to.y)
        mzi_buffer_printf(pen->svg, "h%d", to.x - from.x);
    else
        mzi_buffer_printf(pen->svg, "v%d", to.y - from.y);
    pen->at = to;
}

void mzi_svg_end_lines(const struct pen *pen)
{
    mzi_buffer_add_string(pen->svg, pen->lines > 0 ? "\"/>\n</g>\n" : "</g>\n");
}

bool mzi_svg_can_walk(const mzc_maze *maze, const char *route)
{
    mzc_cell cell;
    bool possible = mzc_maze_start(maze, &cell) == MZC_OK;
    while (possible && *route)
        possible = mzc_maze_route_step(maze, cell, *route++, &cell) == MZC_OK;
    return possible;
}

const char *mzi_svg_walk_straight(const mzc_maze *maze, const char *route, mzc_cell *cell)
{
    for (char letter = *route; *route == letter; route++)
        mzc_maze_route_step(maze, *cell, letter, cell);
    return route;
}
