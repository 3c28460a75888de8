/* Finds the place for the start on the lattice, which has a quarter of the cells of the maze. */
#ifndef MZI_MAZE_FARTHEST_H
#define MZI_MAZE_FARTHEST_H

#include "maze/generate/lattice.h"

/* Sets `farthest` in a lattice that is a tree. Returns false if memory runs out. */
bool mzi_lattice_find_farthest(struct lattice *lattice);

#endif
