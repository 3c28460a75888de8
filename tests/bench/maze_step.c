/* Times a step through the shared library, against a bare walk over an array. Then it times
 * a step with the view round the player, against a call for each cell of that. */
#include "bench.h"
#include "core/random.h"

#include <string.h>

enum { ROWS = 17, COLS = 70, LINE = COLS + 1, KEYS = 20000000, RUNS = 5 };

static const char header[] = "17 70\n";
static char file[sizeof header + (size_t)ROWS * LINE];
static char *const grid = file + sizeof header - 1;
static uint8_t keys[KEYS];

enum { START = 9 * LINE + 35 };

/* Makes pillars and scattered walls. The exit is walled in, so that the game never ends. */
static void make_maze(struct random *random)
{
    memcpy(file, header, sizeof header);
    for (int row = 0; row < ROWS; row++) {
        for (int col = 0; col < COLS; col++) {
            bool border = row == 0 || row == ROWS - 1 || col == 0 || col == COLS - 1;
            int evens = (row % 2 == 0) + (col % 2 == 0);
            bool wall = border || evens == 2 || (evens == 1 && random_below(random, 10) < 3);
            grid[row * LINE + col] = wall ? 'X' : ' ';
        }
        grid[row * LINE + COLS] = '\n';
    }
    grid[0] = 'E';
    grid[START] = 'S';
}

/* Does the least that a game can: it stops at walls, leaves a trail and counts moves. */
static uint64_t walk_array(const void *unused)
{
    (void)unused;
    static const int offsets[] = {-LINE, 1, LINE, -1};
    char cells[ROWS * LINE];
    memcpy(cells, grid, sizeof cells);
    uint64_t moves = 0;
    for (int i = 0, at = START; i < KEYS; i++) {
        int to = at + offsets[keys[i]];
        if (cells[to] != 'X') {
            cells[at] = '.';
            at = to;
            moves++;
        }
    }
    return moves;
}

static uint64_t walk_library(const void *maze)
{
    mzc_maze_game *game;
    bench_require(mzc_maze_game_new(maze, 0, &game) == MZC_OK, "a game starts");
    unsigned events;
    for (int i = 0; i < KEYS; i++)
        mzc_maze_game_step(game, keys[i], &events);
    uint64_t moves = mzc_maze_game_moves(game);
    mzc_maze_game_free(game);
    return moves;
}

enum { SIGHT = 3, SIDE = 2 * SIGHT + 1, VIEWS = KEYS / 50, VIEW_RUNS = 40 };

static uint8_t view[SIDE * SIDE];

static void view_by_cells(const mzc_maze_game *game, mzc_cell corner, uint8_t *out)
{
    for (int row = 0; row < SIDE; row++) {
        for (int col = 0; col < SIDE; col++) {
            mzc_maze_tile tile; /* Outside the grid it is zero, and so wall. */
            mzc_maze_game_view(game, (mzc_cell){corner.row + row, corner.col + col}, 0, &tile);
            *out++ = (uint8_t)tile;
        }
    }
}

/* Does what a learning agent does: it steps, and finds the corner of the view round the player. */
static inline mzc_cell step_and_aim(mzc_maze_game *game, mzc_direction direction)
{
    mzc_cell at;
    mzc_maze_game_step(game, direction, NULL);
    mzc_maze_game_position(game, &at);
    return (mzc_cell){at.row - SIGHT, at.col - SIGHT};
}

static mzc_maze_game *start(const mzc_maze *maze)
{
    mzc_maze_game *game;
    bench_require(mzc_maze_game_new(maze, 0, &game) == MZC_OK, "a game starts");
    return game;
}

static void compare_views(const mzc_maze *maze)
{
    mzc_maze_game *game = start(maze);
    uint8_t ours[SIDE * SIDE], theirs[SIDE * SIDE];
    for (size_t i = 0; i < VIEWS; i++) {
        mzc_cell corner = step_and_aim(game, keys[i]);
        mzc_maze_game_view_rect(game, corner, SIDE, SIDE, 0, ours);
        view_by_cells(game, corner, theirs);
        bench_require(memcmp(ours, theirs, sizeof ours) == 0, "both see the same");
    }
    mzc_maze_game_free(game);
}

static uint64_t walk_with_rectangles(const void *maze)
{
    mzc_maze_game *game = start(maze);
    for (size_t i = 0; i < VIEWS; i++)
        mzc_maze_game_view_rect(game, step_and_aim(game, keys[i]), SIDE, SIDE, 0, view);
    mzc_maze_game_free(game);
    return view[0];
}

static uint64_t walk_with_cells(const void *maze)
{
    mzc_maze_game *game = start(maze);
    for (size_t i = 0; i < VIEWS; i++)
        view_by_cells(game, step_and_aim(game, keys[i]), view);
    mzc_maze_game_free(game);
    return view[0];
}

int main(void)
{
    struct random random = {1};
    make_maze(&random);
    for (int i = 0; i < KEYS; i++)
        keys[i] = (uint8_t)random_below(&random, 4);
    mzc_maze *maze;
    bench_require(mzc_maze_parse(file, strlen(file), 0, NULL, &maze) == MZC_OK, "the maze reads");
    uint64_t moves = walk_array(NULL);
    bench_require(moves > KEYS / 4 && moves == walk_library(maze), "both make the same moves");

    bench_at_most("maze step", bench_time(walk_library, maze, RUNS) / KEYS,
                  bench_time(walk_array, NULL, RUNS) / KEYS, 3);
    compare_views(maze);
    double times[2];
    bench_time_both((bench_work *[]){walk_with_rectangles, walk_with_cells}, maze, VIEW_RUNS,
                    times);
    bench_at_least("maze step with a 7 x 7 view", times[0] / VIEWS, times[1] / VIEWS, 10);
    mzc_maze_free(maze);
    return 0;
}
