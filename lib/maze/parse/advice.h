/* Guesses what a designer meant by a character that is no map glyph. */
#ifndef MZI_MAZE_PARSE_ADVICE_H
#define MZI_MAZE_PARSE_ADVICE_H

#include "core/quote.h"
#include "maze/parse/rows.h"

/* A guess depends on the whole grid: a 'G' is likely the goal if there is no exit, or else gold. */
struct census {
    unsigned tiles;
    size_t counts[ASCII_END];
    uint32_t corner; /* This is the first character that is not blank. */
};

void mzi_take_census(struct rows rows, struct census *out);

/* What to do about the character `c`, which is in `row`. */
struct phrase mzi_advise_on_char(const struct options *options, const struct census *census,
                                 struct span row, uint32_t c);

/* Advice for an option that stands where it has no effect. */
const char *mzi_place_of_options(const struct options *options);

#endif
