/* The textbook way to search a grid of characters. */
#ifndef TESTS_MAZE_BASELINES_H
#define TESTS_MAZE_BASELINES_H

/* A breadth-first search with a queue and an int for each distance, from 'S' to 'E' in a grid that
 * is walled all round. Returns the length. */
int baseline_search(const char *grid, int stride, int rows, int start);

#endif
