/* The front end that reads lines and prints the maze after each. It works on pipes too. */
#ifndef MAZE_GAME_LINE_MODE_H
#define MAZE_GAME_LINE_MODE_H

#include "front_end.h"

extern const struct front_end line_mode;

/* Whether input and output are both a terminal, as they are for a person and not for a script. */
bool line_mode_is_at_terminal(void);

#endif
