/* The values of a maze's options: sizes and quoted glyphs. */
#ifndef MZI_MAZE_PARSE_OPTION_VALUES_H
#define MZI_MAZE_PARSE_OPTION_VALUES_H

#include "core/report.h"

#include <stdint.h>

/* A value that is being read. `rest` is what is left of its line. */
struct value {
    struct reporter *reporter;
    const struct line *line;
    const char *name; /* of what it sets, for messages */
    struct span rest;
};

/* Steps over a size and returns it, or reports bad-size and returns 0. */
int mzi_take_size(struct value *value);

/* Steps over a glyph in quotes, or reports bad-glyph and returns false. Even then `*out` is the
 * character that was probably meant, or 0. */
bool mzi_take_glyph(struct value *value, uint32_t *out);

/* Warns of anything but blanks in the rest of the line. */
void mzi_expect_line_end(const struct value *value);

#endif
