/* Puts the exits, warps, start and gold into bare passages. */
#ifndef MZI_MAZE_FURNISH_H
#define MZI_MAZE_FURNISH_H

#include "core/report.h"
#include "maze/generate/lattice.h"
#include "maze/generate/recipe.h"

/* Furnishes a maze that was drawn from `lattice`, and reports whatever does not fit. */
mzc_status mzi_furnish(mzc_maze *maze, struct lattice *lattice, const mzc_maze_recipe *recipe,
                       struct reporter *reporter);

#endif
