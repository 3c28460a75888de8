/* Splits text into numbered lines, which may end in LF, CRLF, CR or the end of the text. */
#ifndef MZI_CORE_LINES_H
#define MZI_CORE_LINES_H

#include "core/span.h"

struct line {
    struct span text; /* without its line end */
    size_t number;    /* from 1 */
};

/* A place in the text. Copy it to look ahead. */
struct lines {
    struct span rest;
    size_t number;       /* of the line last taken */
    const char *next_lf; /* remembered, or a text with only CRs would be searched once a line */
};

static inline struct lines lines_of(struct span text)
{
    return (struct lines){.rest = text};
}

/* Takes the next line. At the end it returns false and leaves `*out` alone. */
bool mzi_lines_next(struct lines *lines, struct line *out);

#endif
