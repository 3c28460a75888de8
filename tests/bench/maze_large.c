/* Times searching and parsing a large maze, and analysing a hard one. */
#include "bench.h"
#include "command.h"
#include "maze_baselines.h"

#include <stdlib.h>
#include <string.h>

enum { SIZE = 2001, RUNS = 15, HINTED_GAMES = 200 };

static uint64_t search(const void *maze)
{
    size_t length;
    bench_require(mzc_maze_shortest_length(maze, &length) == MZC_OK, "a maze is searched");
    return length;
}

static uint64_t search_plainly(const void *grid)
{
    return (uint64_t)baseline_search(grid, SIZE + 1, SIZE,
                                     (int)(strchr(grid, 'S') - (const char *)grid));
}

static uint64_t analyse(const void *maze)
{
    mzc_maze_analysis *analysis;
    bench_require(mzc_maze_analysis_new(maze, &analysis) == MZC_OK, "a maze is analysed");
    mzc_maze_analysis_free(analysis);
    return 0;
}

static uint64_t load(const void *path)
{
    mzc_maze *maze;
    bench_require(mzc_maze_load(path, MZC_MAZE_LARGE, NULL, &maze) == MZC_OK, "a maze is read");
    mzc_maze_free(maze);
    return 0;
}

/* Returns the time of the slowest hint in many games: one that plans again after a WARP1. */
static double slowest_hint(const mzc_maze *maze)
{
    mzc_maze_analysis *analysis = NULL;
    mzc_maze_game *game = NULL;
    bench_require(mzc_maze_analysis_new(maze, &analysis) == MZC_OK &&
                      mzc_maze_game_new(maze, 0, &game) == MZC_OK,
                  "a game starts");
    double slowest = 0;
    for (uint64_t seed = 0; seed < HINTED_GAMES; seed++)
        for (mzc_maze_game_reset(game, seed); mzc_maze_game_outcome(game) == MZC_MAZE_PLAYING;) {
            mzc_direction way;
            double start = bench_now();
            bench_require(mzc_maze_analysis_hint(analysis, game, &way) == MZC_OK,
                          "there is a hint");
            double time = bench_now() - start;
            slowest = time > slowest ? time : slowest;
            mzc_maze_game_step(game, way, NULL);
        }
    mzc_maze_game_free(game);
    mzc_maze_analysis_free(analysis);
    return slowest;
}

static void measure_analysis(void)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/solve/ten-warps.maze", getenv("TEST_DATA"));
    mzc_maze *maze;
    bench_require(mzc_maze_load(path, 0, NULL, &maze) == MZC_OK, "ten-warps.maze is read");
    bench_print("maze: analyse ten warps", bench_time(analyse, maze, RUNS));
    bench_print("maze: the slowest hint there", slowest_hint(maze));
    mzc_maze_free(maze);
}

static void measure_parsing(const char *text)
{
    FILE *file = command_input();
    bench_require(fputs(text, file) >= 0 && fclose(file) == 0, "the maze is saved");
    bench_print("maze: parse 2001 x 2001", bench_time(load, getenv("INPUT"), RUNS));
}

int main(void)
{
    mzc_maze_recipe *recipe = NULL;
    mzc_maze *maze = NULL;
    char *text = NULL;
    mzc_maze_recipe_new(&recipe);
    mzc_maze_recipe_set_rows(recipe, SIZE);
    mzc_maze_recipe_set_cols(recipe, SIZE);
    mzc_maze_generate(recipe, 1, MZC_MAZE_LARGE, NULL, &maze);
    bench_require(mzc_maze_format(maze, &text) == MZC_OK, "a maze is made");
    const char *grid = text + strlen(text) - (size_t)SIZE * (SIZE + 1);
    bench_require(search(maze) == search_plainly(grid), "both searches agree");

    bench_at_least("maze: shortest walk, 2001 x 2001", bench_time(search, maze, RUNS),
                   bench_time(search_plainly, grid, RUNS), 2.5);
    measure_parsing(text);
    measure_analysis();

    mzc_string_free(text);
    mzc_maze_free(maze);
    mzc_maze_recipe_free(recipe);
    return 0;
}
