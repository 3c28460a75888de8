/* The inside of a recipe. */
#ifndef MZI_MAZE_RECIPE_H
#define MZI_MAZE_RECIPE_H

#include "maze/maze.h"

struct mzc_maze_recipe {
    int rows, cols;
    mzc_maze_algorithm algorithm;
    int braid;
    mzc_maze_tile start;
    int counts[MAP_TILES];
};

#endif
