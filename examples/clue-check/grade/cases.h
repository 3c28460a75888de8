/* The cases that a validator is asked about, all read before the first is sent. */
#ifndef CLUE_CHECK_GRADE_CASES_H
#define CLUE_CHECK_GRADE_CASES_H

#include "clue-check/commands.h"

struct question {
    char *line;               /* as it is sent */
    char *rule;               /* its comment, or else its verdict in words */
    char *why;                /* the verdict of the library, and its explanation */
    bool is_valid;            /* the right answer */
    bool contradicts_library; /* as a file may, that is made for other rules */
};

struct exam {
    struct question *questions;
    size_t count, capacity;
};

/* Reads --cases, or else makes the suite. If that fails or has no case, it says why and gives
 * false. Either way the exam is to be released. */
bool exam_load(const struct request *request, struct exam *out);

void exam_release(struct exam *exam);

/* As realloc(), but exits if memory runs out. */
void *must_resize(void *block, size_t size);

#endif
