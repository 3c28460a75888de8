/* A whole input, from memory, a stream or a path, decoded for a parser. */
#ifndef MZI_CORE_TEXT_H
#define MZI_CORE_TEXT_H

#include "core/buffer.h"
#include "core/report.h"

#include <stdio.h>

#define MEBIBYTE ((size_t)1 << 20)

/* Where the input is: set `path`, `stream`, or `bytes` and `length`. This lets a parser and its
 * _load twin be one function. */
struct source {
    const char *path;
    FILE *stream;
    const char *bytes;
    size_t length;
    /* Prose keeps its UTF-8 characters in spite of a stray byte. In a maze any glyph can follow any
     * other, so there is no telling, and one such byte makes all of it Windows-1252. */
    bool is_prose;
};

struct text {
    struct span span;      /* valid UTF-8, without a byte-order mark or a final Ctrl-Z */
    struct buffer storage; /* empty where the caller's bytes serve as they are */
};

/* Reads and decodes at most `limit` bytes, a whole number of MiB. It reports input-too-large and
 * not-utf8. A source with nothing set is MZC_ERR_ARGUMENT; after MZC_ERR_IO, errno says why. Only
 * a text that was opened needs closing. */
mzc_status mzi_text_open(struct source source, size_t limit, struct reporter *reporter,
                         struct text *out);

void mzi_text_close(struct text *text);

/* Warns that the character at `at` was `byte`, which is read as Windows-1252. */
void mzi_report_not_utf8(struct reporter *reporter, const struct line *line, const char *at,
                         char byte);

#endif
