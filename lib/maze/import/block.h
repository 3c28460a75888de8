/* Finds the lines of a text that hold its grid. */
#ifndef MZI_MAZE_IMPORT_BLOCK_H
#define MZI_MAZE_IMPORT_BLOCK_H

#include "core/lines.h"

/* Rows that follow each other, perhaps with blank lines between them. */
struct block {
    struct lines before; /* positioned before the first row */
    size_t last_line, rows;
};

/* Finds the block with the most rows. Returns false if there is another that is nearly as large. */
bool mzi_find_block(struct span text, struct block *best);

/* Whether an editor could have trimmed blank floor from the rows, leaving some short or empty. */
bool mzi_may_have_trimmed_rows(const struct block *block);

/* Whether every second line is blank, and no other. */
bool mzi_is_double_spaced(const struct block *block);

#endif
