/* How a game ended, and its figures. Scripts look for the labels, so nothing else prints them. */
#ifndef MAZE_GAME_SUMMARY_H
#define MAZE_GAME_SUMMARY_H

#include <mazeclue/maze.h>

/* A static sentence that says how the game ended. */
const char *summary_ending(const mzc_maze_game *game);

void summary_print(FILE *stream, const mzc_maze_game *game);

#endif
