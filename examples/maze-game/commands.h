/* What the player can ask for in a game, and the keys and words for it. */
#ifndef MAZE_GAME_COMMANDS_H
#define MAZE_GAME_COMMANDS_H

#include <mazeclue/common.h>

#include <stdio.h>

enum action { ACTION_MOVE, ACTION_HELP, ACTION_LEGEND, ACTION_HINT, ACTION_QUIT };

struct command {
    enum action action;
    mzc_direction direction; /* of a move */
    const char *keys;
    const char *words[2];
    const char *purpose;
};

/* These take either case, and give NULL for what is no command. */
const struct command *command_for_key(char key);
const struct command *command_for_word(const char *word);

/* Prints a table of every command. */
void commands_print(FILE *stream);

/* The same without the words, and without a heading. */
void commands_print_keys(FILE *stream);

#endif
