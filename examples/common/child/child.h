/* Runs a command once on a line of input, within a time limit, and leaves no process behind. */
#ifndef COMMON_CHILD_CHILD_H
#define COMMON_CHILD_CHILD_H

#include <stdbool.h>
#include <stddef.h>

enum { EXCERPT_BYTES = 200, OUTPUT_LIMIT_MIB = 16 };

/* The beginning of a line, from its first byte that is not blank. It may hold NULs. */
struct excerpt {
    char text[EXCERPT_BYTES + 1];
    size_t length;
    bool cut;   /* there was more */
    bool ended; /* its line end has come */
};

enum fate {
    FATE_EXITED,
    FATE_CRASHED,
    FATE_TIMED_OUT,
    FATE_FLOODED, /* it printed more than OUTPUT_LIMIT_MIB */
    FATE_NOT_STARTED,
    FATE_INTERRUPTED,
};

struct outcome {
    enum fate fate;
    int code;                 /* the exit status, the signal, or the errno, as `fate` has it */
    struct excerpt output;    /* the first line of standard output that is not blank */
    struct excerpt complaint; /* the last such line of standard error */
};

/* From now on, a signal that asks the program to end only interrupts child_run(). Says whether that
 * could be arranged; if not, errno says why. */
bool child_catch_interruptions(void);

/* Ends the program by such a signal, if one has come. */
void child_obey_interruption(void);

/* `line` has no line end, and is shorter than the 512 bytes that any pipe holds. */
struct outcome child_run(char **command, const char *line, double seconds);

#endif
