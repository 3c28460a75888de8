/* Generates a maze in four steps. Carving joins the nodes of a lattice into a tree, braiding opens
 * dead ends into loops, drawing turns the lattice into tiles, and furnishing adds the exits, warps,
 * start and gold. */
#include "maze/generate/carve.h"
#include "maze/generate/furnish.h"

#include <stdlib.h>

static mzc_status build(mzc_maze *maze, const mzc_maze_recipe *recipe, uint64_t seed,
                        struct reporter *reporter)
{
    struct lattice lattice;
    mzc_status status = MZC_ERR_MEMORY;
    if (mzi_lattice_init(&lattice, maze->rows, maze->cols, seed) &&
        mzi_lattice_carve(&lattice, recipe->algorithm) &&
        mzi_lattice_braid(&lattice, recipe->braid)) {
        mzi_lattice_draw(&lattice, maze);
        status = mzi_furnish(maze, &lattice, recipe, reporter);
    }
    free(lattice.nodes);
    return status;
}

mzc_status mzc_maze_generate(const mzc_maze_recipe *recipe, uint64_t seed, unsigned flags,
                             mzc_report *report, mzc_maze **out)
{
    CLEAR_RESULT(out, NULL);
    struct reporter reporter = mzi_reporter_begin(report);
    if (!recipe || !out || (flags & ~MZC_MAZE_LARGE))
        return MZC_ERR_ARGUMENT;
    if (!(flags & MZC_MAZE_LARGE) &&
        (recipe->rows > STANDARD_ROWS || recipe->cols > STANDARD_COLS)) {
        mzi_report(&reporter, MZC_CODE_TOO_LARGE, NULL, NULL,
                   "%d x %d is above the limit of %d x %d", recipe->rows, recipe->cols,
                   STANDARD_ROWS, STANDARD_COLS);
        return mzi_reporter_status(&reporter);
    }

    struct glyphs glyphs = {0};
    mzi_glyphs_complete(&glyphs);
    mzc_maze *maze = mzi_maze_new(recipe->rows, recipe->cols, &glyphs);
    mzc_status status = maze ? build(maze, recipe, seed, &reporter) : MZC_ERR_MEMORY;
    if (status != MZC_OK) {
        mzc_maze_free(maze);
        return status;
    }
    mzi_maze_number_lines(maze);
    mzi_maze_finish(maze);
    *out = maze;
    return MZC_OK;
}
