#include "maze/generate/recipe.h"

#include <stdlib.h>

enum { SMALLEST_SIZE = 5 };

mzc_status mzc_maze_recipe_new(mzc_maze_recipe **out)
{
    if (!out)
        return MZC_ERR_ARGUMENT;
    *out = malloc(sizeof **out);
    if (!*out)
        return MZC_ERR_MEMORY;
    **out = (mzc_maze_recipe){
        .rows = STANDARD_ROWS,
        .cols = STANDARD_COLS,
        .algorithm = MZC_MAZE_BACKTRACKER,
        .start = MZC_TILE_START1,
        .counts = {[MZC_TILE_EXIT] = 1},
    };
    return MZC_OK;
}

void mzc_maze_recipe_free(mzc_maze_recipe *recipe)
{
    free(recipe);
}

mzc_status mzc_maze_recipe_set_rows(mzc_maze_recipe *recipe, int rows)
{
    if (!recipe || rows < SMALLEST_SIZE || rows > LARGE_SIZE)
        return MZC_ERR_ARGUMENT;
    recipe->rows = rows;
    return MZC_OK;
}

mzc_status mzc_maze_recipe_set_cols(mzc_maze_recipe *recipe, int cols)
{
    if (!recipe || cols < SMALLEST_SIZE || cols > LARGE_SIZE)
        return MZC_ERR_ARGUMENT;
    recipe->cols = cols;
    return MZC_OK;
}

mzc_status mzc_maze_recipe_set_algorithm(mzc_maze_recipe *recipe, mzc_maze_algorithm algorithm)
{
    if (!recipe || !mzc_maze_algorithm_name(algorithm))
        return MZC_ERR_ARGUMENT;
    recipe->algorithm = algorithm;
    return MZC_OK;
}

mzc_status mzc_maze_recipe_set_braid(mzc_maze_recipe *recipe, int percent)
{
    if (!recipe || percent < 0 || percent > 100)
        return MZC_ERR_ARGUMENT;
    recipe->braid = percent;
    return MZC_OK;
}

mzc_status mzc_maze_recipe_set_start(mzc_maze_recipe *recipe, mzc_maze_tile start)
{
    if (!recipe || !is_start((int)start))
        return MZC_ERR_ARGUMENT;
    recipe->start = start;
    return MZC_OK;
}

mzc_status mzc_maze_recipe_set_count(mzc_maze_recipe *recipe, mzc_maze_tile tile, int count)
{
    bool countable = is_warp((int)tile) || tile == MZC_TILE_GOLD || tile == MZC_TILE_EXIT;
    if (!recipe || !countable || count < (tile == MZC_TILE_EXIT))
        return MZC_ERR_ARGUMENT;
    recipe->counts[tile] = count;
    return MZC_OK;
}
