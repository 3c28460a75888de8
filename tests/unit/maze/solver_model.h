/* The best play in a small maze, by value iteration over every position and every set of used
 * WARP1 cells. It follows the rules step by step, and shares nothing with the library's solver. */
#ifndef TESTS_SOLVER_MODEL_H
#define TESTS_SOLVER_MODEL_H

#include <mazeclue/maze.h>

#include <stdbool.h>

enum { MODEL_CELLS = 64, MODEL_WARP1 = 4, MODEL_SETS = 1 << MODEL_WARP1 };

struct solution {
    int shortest;                   /* or 0 */
    double chance, moves;           /* `moves` is INFINITY unless the win is certain */
    unsigned findings[MODEL_CELLS]; /* row by row */
};

/* False for a maze with more cells or WARP1 cells than the model can take. */
bool model_solve(const mzc_maze *maze, struct solution *out);

#endif
