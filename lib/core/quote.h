/* Input made safe to show. It is returned by value, so that it can be an argument of printf:
 * `mzi_quote(word).text`. */
#ifndef MZI_CORE_QUOTE_H
#define MZI_CORE_QUOTE_H

#include "core/macros.h"
#include "core/span.h"

#include <stdint.h>

enum { QUOTED_CHARS = 24, LONGEST_ESCAPE = sizeof "<U+10FFFF>" - 1 };

struct quoted {
    char text[(size_t)QUOTED_CHARS * LONGEST_ESCAPE + sizeof "\"...\""];
};

/* In double quotes, cut short if it is long, with control and format characters and unusual
 * spaces as <U+001B>. */
struct quoted mzi_quote(struct span input);

/* One character: quoted if it can be seen, and otherwise named, as in "a tab". */
struct quoted mzi_describe_char(uint32_t code_point);

/* Whether a character could act on a terminal, or reorder the text around it. */
bool mzi_char_is_unsafe(uint32_t code_point);

/* Whether a character would not show between quotes, as a space or an accent on its own. */
bool mzi_char_is_invisible(uint32_t code_point);

/* Part of a message, returned by value in the same way. */
struct phrase {
    char text[128];
};

struct phrase mzi_phrase(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
