/* Runs a validator on one case, and keeps as much of its output as the report needs. */
#ifndef CLUE_CHECK_GRADE_VALIDATOR_H
#define CLUE_CHECK_GRADE_VALIDATOR_H

#include "common/child/child.h"

enum { EXCERPT_BYTES = 200, OUTPUT_LIMIT_MIB = 16 };

/* The beginning of a line, from its first byte that is not blank. It may hold NULs. */
struct excerpt {
    char text[EXCERPT_BYTES + 1];
    size_t length;
    bool truncated, has_line_end;
};

struct result {
    enum child_status status; /* CHILD_FLOODED means more than OUTPUT_LIMIT_MIB of output. */
    int code;                 /* as in struct child_result */
    struct excerpt output;    /* the first line of standard output that is not blank */
    struct excerpt error;     /* the last such line of standard error */
};

/* Gives `command` the input `line`, and `seconds` to exit. */
struct result validator_run(char **command, const char *line, double seconds);

#endif
