/* The files of the built-in boards. builtin.py writes the definitions at build time. */
#ifndef MZI_CLUE_BOARD_BUILTIN_H
#define MZI_CLUE_BOARD_BUILTIN_H

#include <stddef.h>

struct builtin_board {
    const char *name;
    const unsigned char *bytes;
    size_t length;
};

extern const struct builtin_board mzi_builtin_boards[];
extern const size_t mzi_builtin_board_count;

#endif
