/* What comes before a maze's grid: option lines, or the old format's line of two numbers. */
#ifndef MZI_MAZE_PARSE_OPTIONS_H
#define MZI_MAZE_PARSE_OPTIONS_H

#include "core/report.h"
#include "maze/glyphs.h"

struct options {
    int rows, cols; /* 0 where missing or wrong */
    struct glyphs glyphs;
    uint32_t intended[TILES]; /* the likely glyph of a tag with a bad value, or 0 */
    bool old_format;
    struct line last_line; /* the one that the grid follows */
};

/* Takes the lines up to the grid, and reports what is wrong with them. Returns whether a grid
 * follows. */
bool mzi_read_options(struct lines *lines, bool large, struct reporter *reporter,
                      struct options *out);

/* The tag that a line sets, or NULL if it is no option line. */
const char *mzi_option_tag(struct span line);

#endif
