/* A file that is only ever replaced whole, and never over changes that someone else has made. */
#ifndef COMMON_KEPT_FILE_H
#define COMMON_KEPT_FILE_H

#include <stdbool.h>
#include <stddef.h>

struct contents {
    char *bytes; /* from malloc, with a NUL after them; NULL if there is no such file */
    size_t length;
};

struct kept_file {
    const char *path;
    struct contents known; /* as last read or written */
};

/* These two return NULL, or a message that says why they failed. */

/* A missing file is no failure. Anything but a regular file is. */
const char *kept_file_read(const struct kept_file *file, struct contents *out);

/* Replaces the file atomically and durably, through any symbolic links, and keeps its permissions.
 */
const char *kept_file_write(struct kept_file *file, const char *text);

/* Whether to replace a file with these contents would lose nothing that is not known. */
bool kept_file_knows(const struct kept_file *file, struct contents contents);

/* Takes over `contents`, and frees what was known before. */
void kept_file_learn(struct kept_file *file, struct contents contents);

#endif
