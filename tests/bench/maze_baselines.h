/* The textbook ways to carve and to search a square grid of characters. */
#ifndef TESTS_MAZE_BASELINES_H
#define TESTS_MAZE_BASELINES_H

/* A depth-first backtracker with an explicit stack and rand(). `size` is odd. Free the result. */
char *baseline_carve(int size);

/* A breadth-first search with a queue and an int for each distance, from 'S' to 'E' in a grid that
 * is walled all round. Returns the length. */
int baseline_search(const char *grid, int stride, int rows, int start);

#endif
