/* A keeper is a process that runs a command, and afterwards kills all that the command started.
 *
 * It is a process apart for two reasons. It outlives a grader that is killed outright. And every
 * child that it has is the command's, whereas the grader may have been handed children by its
 * shell, as in `clue-check grade ... > >(tee log)`. */
#ifndef COMMON_CHILD_WATCHDOG_H
#define COMMON_CHILD_WATCHDOG_H

enum { STANDARD_STREAMS = 3 };

/* What the keeper sends when the command's own process has ended. */
struct ending {
    int start_error; /* an errno, if it never ran */
    int signal;      /* that killed it, or 0 */
    int status;      /* with which it exited */
};

/* Turns a process that was just forked into a keeper. It runs `command` on `streams`, and sends a
 * struct ending to the socket `link`. Once the other end of that is closed, it cleans up and exits.
 * All four descriptors are close-on-exec, and none is a standard one. */
_Noreturn void keeper_run(char **command, const int streams[STANDARD_STREAMS], int link);

#endif
