/* A game under way at a table: its notebook, kept in step with its file. */
#ifndef CLUE_NOTEBOOK_GAME_H
#define CLUE_NOTEBOOK_GAME_H

#include "common/kept_file.h"

#include <mazeclue/notebook.h>

struct game {
    mzc_clue_notebook *notebook; /* NULL until the players are known */
    struct kept_file file;       /* its path is NULL if the game is not to be saved */
    char unsaved[128];           /* why the file lacks the latest change, or empty */
};

/* Resumes the game at `path`, unless the file is missing or has only comments. Returns an exit
 * status. Close the game in any case. */
int game_open(struct game *game, const char *path);

/* Lends the next line that the user types. It is false when the input has ended, the output has
 * failed, or a signal has asked the program to end. */
bool game_ask(const char *prompt, const char **line);

enum game_edit {
    GAME_NOT_EDITED,
    GAME_READ_AGAIN,
    GAME_FILE_BROKEN, /* the notebook is as before, and must not be changed */
};

/* Takes in what someone has done to the file meanwhile, and says so. */
enum game_edit game_catch_up(struct game *game);

/* Saves in silence, so that a change is safe before it is shown. */
void game_save(struct game *game);

void game_warn_if_unsaved(const struct game *game);

/* Prints the log if it is not in the file, and returns an exit status. */
int game_close(struct game *game);

#endif
