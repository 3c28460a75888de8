/* The questions that start a new game. */
#ifndef CLUE_NOTEBOOK_INTERVIEW_H
#define CLUE_NOTEBOOK_INTERVIEW_H

#include "game.h"

/* Asks for the players and the hand, and gives the game a notebook. Returns false if the user has
 * left. If they went straight on to a fact or a command, that is lent in `*next_line`. */
bool interview_run(struct game *game, const char **next_line);

#endif
