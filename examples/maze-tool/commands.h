/* The commands of maze-tool. Each has a file of its own, and a row in the table in main.c. */
#ifndef MAZE_TOOL_COMMANDS_H
#define MAZE_TOOL_COMMANDS_H

#include <stdbool.h>

/* What the command line asks for. There are as many files as the command takes. */
struct request {
    char **files;
    int file_count;
    unsigned read_flags;
    bool strict;
};

/* Each returns the exit status. */
int check_run(const struct request *request);
int format_run(const struct request *request);

#endif
