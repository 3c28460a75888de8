/* The maze that is generated for one game. */
#ifndef MAZE_GAME_FRESH_MAZE_H
#define MAZE_GAME_FRESH_MAZE_H

#include <mazeclue/maze.h>

/* The sizes are odd, so that passages and walls are all one cell thick. */
enum { FRESH_MAZE_ROWS = 17, FRESH_MAZE_COLS = 51 };

/* Generates the maze for a seed. The caller frees it. */
mzc_maze *fresh_maze(uint64_t seed);

#endif
