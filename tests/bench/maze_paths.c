/* Times the finder beside libtcod's A*, and making a finder beside a search of the whole maze. */
#include "bench.h"
#include "core/random.h"

#include <stdlib.h>
#include <string.h>

#if WITH_TCOD
#include <libtcod/fov.h>
#include <libtcod/path.h>
#endif

enum { SIDE = 511, CELLS = SIDE * SIDE, QUERIES = 200, RUNS = 5 };

struct workload {
    mzc_maze *maze;
    mzc_maze_finder *finder;
    uint8_t *tiles;
    mzc_cell ends[QUERIES][2];
};

static mzc_maze *generate(int side, int braid)
{
    mzc_maze_recipe *recipe = NULL;
    mzc_maze *maze;
    mzc_maze_recipe_new(&recipe);
    mzc_maze_recipe_set_rows(recipe, side);
    mzc_maze_recipe_set_cols(recipe, side);
    mzc_maze_recipe_set_braid(recipe, braid);
    bench_require(mzc_maze_generate(recipe, 1, MZC_MAZE_LARGE, NULL, &maze) == MZC_OK,
                  "there is a maze");
    mzc_maze_recipe_free(recipe);
    return maze;
}

static mzc_maze *make_field(void)
{
    static uint8_t tiles[CELLS];
    struct random random = {1};
    for (int cell = 0; cell < CELLS; cell++)
        tiles[cell] = random_below(&random, 5) == 0 ? MZC_TILE_WALL : MZC_TILE_FLOOR;
    tiles[CELLS / 2] = MZC_TILE_START1;
    tiles[0] = MZC_TILE_EXIT;
    mzc_maze *maze;
    bench_require(mzc_maze_from_tiles(tiles, SIDE, SIDE, MZC_MAZE_LARGE, NULL, &maze) == MZC_OK,
                  "there is a field");
    return maze;
}

static uint32_t distances[CELLS];

/* Picks pairs among the cells that can be reached from the start. */
static void pick_ends(struct workload *work)
{
    mzc_cell start;
    mzc_maze_start(work->maze, &start);
    mzc_maze_finder_distances(work->finder, start, distances, CELLS);
    struct random random = {2};
    for (int picked = 0; picked < 2 * QUERIES;) {
        int cell = (int)random_below(&random, CELLS);
        if (distances[cell] == MZC_MAZE_NO_WALK || work->tiles[cell] != MZC_TILE_FLOOR)
            continue;
        work->ends[picked / 2][picked % 2] = (mzc_cell){cell / SIDE, cell % SIDE};
        picked++;
    }
}

/* It lists the steps, as libtcod does, and returns how many there are in all. */
static uint64_t find_walks(const void *context)
{
    static mzc_direction steps[CELLS];
    const struct workload *work = context;
    uint64_t total = 0;
    for (int i = 0; i < QUERIES; i++) {
        size_t length;
        mzc_maze_finder_steps(work->finder, work->ends[i][0], work->ends[i][1], steps, CELLS,
                              &length);
        total += length;
    }
    return total;
}

#if WITH_TCOD
/* Returns the time that libtcod takes, after checking each of our lengths against its own. */
static double time_libtcod(const struct workload *work)
{
    TCOD_map_t map = TCOD_map_new(SIDE, SIDE);
    for (int cell = 0; cell < CELLS; cell++)
        TCOD_map_set_properties(map, cell % SIDE, cell / SIDE, true,
                                work->tiles[cell] != MZC_TILE_WALL &&
                                    work->tiles[cell] != MZC_TILE_EXIT);
    TCOD_path_t path = TCOD_path_new_using_map(map, 0); /* It takes no diagonal steps. */
    double total = 0;
    for (int i = 0; i < QUERIES; i++) {
        mzc_cell from = work->ends[i][0], to = work->ends[i][1];
        double start = bench_now();
        TCOD_path_compute(path, from.col, from.row, to.col, to.row);
        total += bench_now() - start;
        size_t length;
        mzc_maze_finder_length(work->finder, from, to, &length);
        bench_require(length == (size_t)TCOD_path_size(path), "both find the same length");
    }
    TCOD_path_delete(path);
    TCOD_map_delete(map);
    return total;
}
#endif

static uint64_t make_finder(const void *maze)
{
    mzc_maze_finder *finder;
    bench_require(mzc_maze_finder_new(maze, 0, &finder) == MZC_OK, "there is a finder");
    mzc_maze_finder_free(finder);
    return 0;
}

static uint64_t search_everywhere(const void *context)
{
    const struct workload *work = context;
    return mzc_maze_finder_distances(work->finder, work->ends[0][0], distances, CELLS);
}

static void measure(const char *name, mzc_maze *maze, double target)
{
    static uint8_t tiles[CELLS];
    struct workload work = {maze, .tiles = tiles};
    mzc_maze_copy_tiles(maze, tiles, CELLS);
    bench_require(mzc_maze_finder_new(maze, 0, &work.finder) == MZC_OK, "there is a finder");
    pick_ends(&work);
    char label[64];
    snprintf(label, sizeof label, "maze path: %s", name);
    double time = bench_time(find_walks, &work, RUNS) / QUERIES;
#if WITH_TCOD
    bench_at_least(label, time, time_libtcod(&work) / QUERIES, target);
#else
    (void)target;
    bench_print(label, time);
#endif
    bench_at_most("  making its finder", bench_time(make_finder, maze, RUNS),
                  bench_time(search_everywhere, &work, RUNS), 5);
    mzc_maze_finder_free(work.finder);
    mzc_maze_free(maze);
}

enum { LARGE_SIDE = 1001, NEAR_QUERIES = 100000 };

/* Walks of two steps, from each node of a generated maze in turn to the next one that is open. */
static uint64_t find_near_walks(const void *context)
{
    const struct workload *work = context;
    uint64_t total = 0;
    for (int i = 0, found = 0; found < NEAR_QUERIES; i++) {
        mzc_cell from = {1 + i / (LARGE_SIDE / 2) * 2, 1 + i % (LARGE_SIDE / 2) * 2};
        size_t length;
        if (work->tiles[from.row * LARGE_SIDE + from.col + 1] != MZC_TILE_FLOOR)
            continue;
        mzc_maze_finder_length(work->finder, from, (mzc_cell){from.row, from.col + 2}, &length);
        total += length;
        found++;
    }
    return total;
}

static void measure_near_walks(void)
{
    static uint8_t tiles[LARGE_SIDE * LARGE_SIDE];
    struct workload work = {generate(LARGE_SIDE, 50), .tiles = tiles};
    mzc_maze_copy_tiles(work.maze, tiles, sizeof tiles);
    bench_require(mzc_maze_finder_new(work.maze, 0, &work.finder) == MZC_OK, "there is a finder");
    bench_require(find_near_walks(&work) == UINT64_C(2) * NEAR_QUERIES, "each takes two steps");
    bench_print("maze path: two steps in 1001 x 1001",
                bench_time(find_near_walks, &work, RUNS) / NEAR_QUERIES);
    mzc_maze_finder_free(work.finder);
    mzc_maze_free(work.maze);
}

int main(void)
{
    if (!WITH_TCOD)
        puts("maze path: libtcod was not found, so there is nothing to compare with");
    measure("a perfect maze", generate(SIDE, 0), 100);
    measure("braided by half", generate(SIDE, 50), 15);
    measure("a field, a fifth blocked", make_field(), 40);
    measure_near_walks();
    return 0;
}
