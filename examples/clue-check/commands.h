/* The commands of clue-check, each in a file of its own. They return the exit status. */
#ifndef CLUE_CHECK_COMMANDS_H
#define CLUE_CHECK_COMMANDS_H

#include <mazeclue/clue.h>

/* What the command line asks of a command. */
struct request {
    const mzc_clue_board *board;
    const char *board_name;
    unsigned flags; /* MZC_CLUE_* */
    char **operands;
    int operand_count;

    /* The text of each option that has a value, or NULL. A command reads its own. */
    const char *player, *roll, *format, *seed, *count, *cases, *timeout;
    bool explain;
};

int run_validate(const struct request *request);
int run_moves(const struct request *request);
int run_show(const struct request *request);
int run_generate(const struct request *request);
int run_grade(const struct request *request);

#endif
