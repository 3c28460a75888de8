#include "fresh_maze.h"

#include "common/cli.h"

enum { BRAID_PERCENT = 15, GOLD_CELLS = 8 };

mzc_maze *fresh_maze(uint64_t seed)
{
    mzc_maze_recipe *recipe;
    cli_must(mzc_maze_recipe_new(&recipe));
    cli_must(mzc_maze_recipe_set_rows(recipe, FRESH_MAZE_ROWS));
    cli_must(mzc_maze_recipe_set_cols(recipe, FRESH_MAZE_COLS));
    cli_must(mzc_maze_recipe_set_braid(recipe, BRAID_PERCENT));
    cli_must(mzc_maze_recipe_set_count(recipe, MZC_TILE_GOLD, GOLD_CELLS));
    cli_must(mzc_maze_recipe_set_count(recipe, MZC_TILE_WARP1, 1));
    cli_must(mzc_maze_recipe_set_count(recipe, MZC_TILE_WARP2, 1));
    mzc_maze *maze;
    cli_must(mzc_maze_generate(recipe, seed, 0, NULL, &maze));
    mzc_maze_recipe_free(recipe);
    return maze;
}
