/* The textbook ways to carve a maze, with rand(). Each takes a square grid of 'X' whose `size` is
 * odd, and joins its cells in odd rows and columns by passages of ' '. */
#ifndef TESTS_MAZE_CARVERS_H
#define TESTS_MAZE_CARVERS_H

typedef void baseline_carver(char *grid, int size);

baseline_carver baseline_backtracker; /* depth first, with an explicit stack */
baseline_carver baseline_wilson;      /* random walks that remember how they last left each cell */
baseline_carver baseline_kruskal;     /* shuffled walls, and union-find by size with path halving */
baseline_carver baseline_prim;        /* a list of the cells next to the tree */
baseline_carver baseline_division;    /* recursion, adding walls to an open field */

#endif
