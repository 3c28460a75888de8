/* Measures the time and memory of whole programs. */
#ifndef TESTS_BENCH_COMMAND_H
#define TESTS_BENCH_COMMAND_H

#include <stdio.h>

/* Makes a scratch file, which commands know as $INPUT. It is removed when the benchmark ends. */
FILE *command_input(void);

struct usage {
    double seconds;   /* the least of all runs */
    double mebibytes; /* the most that any one process had resident */
};

/* Runs a shell command in the C locale, with its output thrown away. It must exit with `status`. */
struct usage command_measure(const char *command, int status, int runs);

#endif
