/* The commands of clue-check, each in a file of its own. They return the exit status. */
#ifndef CLUE_CHECK_COMMANDS_H
#define CLUE_CHECK_COMMANDS_H

#include <mazeclue/clue.h>

/* What the command line asks of a command. */
struct request {
    const mzc_clue_board *board;
    unsigned flags; /* MZC_CLUE_* */
    char **operands;
    int operand_count;
};

int run_validate(const struct request *request);
int run_moves(const struct request *request);

#endif
