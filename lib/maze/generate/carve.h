/* The algorithms that lay out the passages of a maze. */
#ifndef MZI_MAZE_CARVE_H
#define MZI_MAZE_CARVE_H

#include "maze/generate/lattice.h"

/* Joins all nodes of a new lattice into a tree. Returns false if memory runs out. */
bool mzi_lattice_carve(struct lattice *lattice, mzc_maze_algorithm algorithm);

#endif
