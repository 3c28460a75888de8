/* Measures a grid whose file does not give its size, so that a message can. */
#ifndef MZI_MAZE_PARSE_EXTENT_H
#define MZI_MAZE_PARSE_EXTENT_H

#include "core/lines.h"
#include "maze/glyphs.h"

struct extent {
    size_t rows, cols; /* Both are 0 if the grid cannot be told from the text around it. */
    size_t first_line;
};

/* The grid is taken to begin at the first of `lines` that is not blank, and to end at the last one
 * that holds only map glyphs or is as wide as the first. */
struct extent mzi_grid_extent(struct lines lines, const struct glyphs *glyphs);

#endif
