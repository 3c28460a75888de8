/* Showing UTF-8 text on a terminal: safely, and knowing how wide it is. */
#ifndef COMMON_TERMINAL_H
#define COMMON_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

/* Adopts the character set of the user's locale, and no more of it. cli_begin() calls this. */
void terminal_begin(void);

/* Prints text from outside, such as a file name, with \xNN for each byte that is not part of a
 * printable character. */
void terminal_put_safely(FILE *stream, const char *text);

/* The same, but as one word of a shell command, and not as an option. */
void terminal_put_for_shell(FILE *stream, const char *path);

/* How many columns the first `length` bytes of `text` take. */
int terminal_width(const char *text, size_t length);

/* The same, for a whole string. */
int terminal_string_width(const char *text);

/* Whether the user's locale is UTF-8, so that more than ASCII can be shown. */
bool terminal_has_unicode(void);

/* Whether `stream` is a terminal, TERM names one with colour, and NO_COLOR is unset or empty. */
bool terminal_has_colour(FILE *stream);

#endif
