/* The inside of a recipe, and what all steps of the generator share. */
#ifndef MZI_MAZE_RECIPE_H
#define MZI_MAZE_RECIPE_H

#include "core/random.h"
#include "maze/maze.h"

struct mzc_maze_recipe {
    int rows, cols;
    mzc_maze_algorithm algorithm;
    int braid;
    mzc_maze_tile start;
    int counts[MAP_TILES];
};

/* A draw below `bound` that needs no division. Unlike a game, a generated maze does not have to be
 * the same in every release, and a bias below `bound` in 2^32 shows in no maze. */
static inline int draw(struct random *random, int bound)
{
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

/* Swaps a random one of `items[first]` up to `items[past]` to the front, and returns it. */
static inline int draw_item(struct random *random, int *items, int first, int past)
{
    int chosen = first + draw(random, past - first), item = items[chosen];
    items[chosen] = items[first];
    items[first] = item;
    return item;
}

#endif
