/* Times each algorithm of the generator on a large maze. */
#include "bench.h"
#include "maze_carvers.h"

#include <stdlib.h>
#include <string.h>

enum { SIZE = 2001, AREA = SIZE * SIZE, ROOMS = (SIZE / 2) * (SIZE / 2), RUNS = 9 };

static const struct contest {
    mzc_maze_algorithm algorithm;
    baseline_carver *baseline;
    double least_times_as_fast;
} contests[] = {
    {MZC_MAZE_BACKTRACKER, baseline_backtracker, 2.5}, {MZC_MAZE_WILSON, baseline_wilson, 2},
    {MZC_MAZE_KRUSKAL, baseline_kruskal, 1.5},         {MZC_MAZE_PRIM, baseline_prim, 1.5},
    {MZC_MAZE_DIVISION, baseline_division, 1},
};

static mzc_maze *generate(const struct contest *contest)
{
    mzc_maze_recipe *recipe = NULL;
    mzc_maze *maze;
    mzc_maze_recipe_new(&recipe);
    mzc_maze_recipe_set_rows(recipe, SIZE);
    mzc_maze_recipe_set_cols(recipe, SIZE);
    mzc_maze_recipe_set_algorithm(recipe, contest->algorithm);
    bench_require(mzc_maze_generate(recipe, 1, MZC_MAZE_LARGE, NULL, &maze) == MZC_OK,
                  "a maze is made");
    mzc_maze_recipe_free(recipe);
    return maze;
}

static char *carve(const struct contest *contest)
{
    char *grid = memset(bench_allocate(AREA), 'X', AREA);
    srand(1);
    contest->baseline(grid, SIZE);
    return grid;
}

static uint64_t generate_and_free(const void *contest)
{
    mzc_maze_free(generate(contest));
    return 0;
}

static uint64_t carve_and_free(const void *contest)
{
    free(carve(contest));
    return 0;
}

/* Returns the maze as a baseline's grid, with its exit walled up. */
static char *grid_of(const mzc_maze *maze)
{
    char *grid = bench_allocate(AREA);
    for (int i = 0; i < AREA; i++) {
        mzc_maze_tile tile;
        mzc_maze_tile_at(maze, (mzc_cell){i / SIZE, i % SIZE}, &tile);
        grid[i] = tile == MZC_TILE_WALL || tile == MZC_TILE_EXIT ? 'X' : ' ';
    }
    return grid;
}

/* In a perfect maze one flood reaches every room, and meets no cell twice. Frees the grid. */
static void require_perfect(char *grid, const char *what)
{
    const int offsets[] = {-SIZE, 1, SIZE, -1};
    int *queue = bench_allocate(AREA * sizeof *queue), found = 0, rooms = 0, joints = 0;
    grid[queue[found++] = SIZE + 1] = '.';
    for (int taken = 0; taken < found; taken++) {
        int at = queue[taken];
        rooms += at / SIZE % 2 && at % SIZE % 2;
        for (int side = 0; side < 4; side++) {
            int next = at + offsets[side];
            bench_require(next >= 0 && next < AREA, what);
            joints += grid[next] != 'X';
            if (grid[next] == ' ')
                grid[queue[found++] = next] = '.';
        }
    }
    bench_require(rooms == ROOMS && found == 2 * ROOMS - 1 && joints == 2 * (found - 1), what);
    free(queue);
    free(grid);
}

int main(void)
{
    for (size_t i = 0; i < sizeof contests / sizeof *contests; i++) {
        const struct contest *contest = &contests[i];
        mzc_maze *maze = generate(contest);
        require_perfect(grid_of(maze), "the library's maze is perfect");
        require_perfect(carve(contest), "the baseline's maze is perfect");
        mzc_maze_free(maze);

        char what[64];
        snprintf(what, sizeof what, "maze: 2001 x 2001 by %s",
                 mzc_maze_algorithm_name(contest->algorithm));
        bench_at_least(what, bench_time(generate_and_free, contest, RUNS),
                       bench_time(carve_and_free, contest, RUNS), contest->least_times_as_fast);
    }
    return 0;
}
