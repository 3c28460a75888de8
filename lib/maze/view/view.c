/* What a game shows: in one cell, or in a rectangle. */
#include "core/macros.h"
#include "maze/view/sight.h"

mzc_status mzc_maze_game_view(const mzc_maze_game *game, mzc_cell cell, unsigned flags,
                              mzc_maze_tile *out)
{
    CLEAR_RESULT(out, 0);
    if (!game || !out || (flags & ~MZC_MAZE_SHOW_WARPS) || !maze_contains(game->maze, cell))
        return MZC_ERR_ARGUMENT;
    int index = maze_index(game->maze, cell.row, cell.col);
    *out = index == game->at ? MZC_TILE_PLAYER : game_shown(game, index, flags != 0);
    return MZC_OK;
}

mzc_status mzc_maze_game_underfoot(const mzc_maze_game *game, unsigned flags, mzc_maze_tile *out)
{
    CLEAR_RESULT(out, 0);
    if (!game || !out || (flags & ~MZC_MAZE_SHOW_WARPS))
        return MZC_ERR_ARGUMENT;
    *out = game_shown(game, game->at, flags != 0);
    return MZC_OK;
}

/* ---- Rectangles ---- */

enum { FOUR = sizeof(uint32_t), EIGHT = sizeof(uint64_t) };

static void draw_four(const uint8_t *cells, uint8_t *out)
{
    uint32_t word;
    memcpy(&word, cells, FOUR);
    word &= CELL_SHOWN * UINT32_C(0x01010101);
    memcpy(out, &word, FOUR);
}

/* Draws a rectangle that is inside the grid, four cells at a time. The last four of a row can
 * overlap those before. */
static void draw_by_fours(const uint8_t *cells, int64_t stride, int64_t rows, int64_t cols,
                          uint8_t *out, int64_t out_stride)
{
    for (; rows > 0; rows--, cells += stride, out += out_stride) {
        draw_four(cells, out);
        draw_four(cells + cols - FOUR, out + cols - FOUR);
        for (int64_t col = FOUR; col < cols - FOUR; col += FOUR)
            draw_four(cells + col, out + col);
    }
}

static int64_t clamp(int64_t value, int most)
{
    return value < 0 ? 0 : value > most ? most : value;
}

static void draw_all(const mzc_maze_game *game, const struct window *window)
{
    const mzc_maze *maze = game->maze;
    int64_t top = clamp(window->top, maze->rows), left = clamp(window->left, maze->cols);
    int64_t rows = clamp(window->top + window->rows, maze->rows) - top;
    int64_t cols = clamp(window->left + window->cols, maze->cols) - left;
    if (rows < window->rows || cols < window->cols)
        memset(window->bytes, MZC_TILE_WALL, (size_t)(window->rows * window->cols));
    if (rows == 0 || cols == 0)
        return;
    int first = maze_index(maze, (int)top, (int)left);
    uint8_t *out = &window->bytes[(top - window->top) * window->cols + left - window->left];
    if (cols >= FOUR && !window->show_warps) {
        draw_by_fours(&game->cells[first], maze->stride, rows, cols, out, window->cols);
        return;
    }
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            out[row * window->cols + col] =
                (uint8_t)game_shown(game, first + row * maze->stride + col, window->show_warps);
}

static inline void draw_player(const mzc_maze_game *game, const struct window *window)
{
    uint8_t *byte = window_byte(window, game->position.cell.row, game->position.cell.col);
    if (byte)
        *byte = MZC_TILE_PLAYER;
}

OUT_OF_LINE static mzc_status view_any(const mzc_maze_game *game, mzc_cell corner, int rows,
                                       int cols, unsigned flags, uint8_t *out)
{
    if (!game || !out || rows < 0 || cols < 0 ||
        (flags & ~(MZC_MAZE_SHOW_WARPS | MZC_MAZE_IN_SIGHT)))
        return MZC_ERR_ARGUMENT;
    struct window window = {corner.row, corner.col, rows, cols, flags & MZC_MAZE_SHOW_WARPS, out};
    if (flags & MZC_MAZE_IN_SIGHT) {
        memset(out, MZC_MAZE_UNSEEN, (size_t)rows * (size_t)cols);
        mzi_draw_in_sight(game, window);
    } else {
        draw_all(game, &window);
    }
    draw_player(game, &window);
    return MZC_OK;
}

/* Whether a window is four to eight cells wide, and goes no further left or right than the wall
 * round the grid. A learning agent asks for one after every step, so it has a quicker way. */
static bool is_small(const mzc_maze *maze, const struct window *window)
{
    return window->cols >= FOUR && window->cols <= EIGHT && window->rows > 0 &&
           window->left >= -1 && window->left + window->cols <= maze->cols + 1;
}

static void draw_eight(const uint8_t *cells, uint8_t *out)
{
    uint64_t word;
    memcpy(&word, cells, EIGHT);
    word &= CELL_SHOWN * UINT64_C(0x0101010101010101);
    memcpy(out, &word, EIGHT);
}

/* The cells from a column on. The top wall stands in for any row above or below the grid. */
static const uint8_t *row_or_wall(const mzc_maze_game *game, int64_t row, int64_t col)
{
    bool is_inside = (uint64_t)row < (uint64_t)game->maze->rows;
    return &game->cells[maze_index(game->maze, is_inside ? (int)row : -1, (int)col)];
}

/* Each row but the last is one word. What that has too much is overwritten by the next row. */
static void draw_small(const mzc_maze_game *game, const struct window *window)
{
    int64_t row = window->top, stride = game->maze->stride;
    const uint8_t *cells;
    uint8_t *out = window->bytes, *last = out + (window->rows - 1) * window->cols;
    if (row >= -1 && row + window->rows <= game->maze->rows + 1) {
        /* This is maze_index() in 64 bits, which saves a tenth of the time in the benchmark. */
        cells = &game->cells[(row + 1) * stride + window->left + 1];
        for (; out != last; out += window->cols, cells += stride)
            draw_eight(cells, out);
    } else {
        for (; out != last; out += window->cols)
            draw_eight(row_or_wall(game, row++, window->left), out);
        cells = row_or_wall(game, row, window->left);
    }
    draw_four(cells, out);
    draw_four(cells + window->cols - FOUR, out + window->cols - FOUR);
}

mzc_status mzc_maze_game_view_rect(const mzc_maze_game *game, mzc_cell corner, int rows, int cols,
                                   unsigned flags, uint8_t *out)
{
    struct window window = {corner.row, corner.col, rows, cols, .bytes = out};
    if (!game || !out || flags || !is_small(game->maze, &window))
        return view_any(game, corner, rows, cols, flags, out);
    draw_small(game, &window);
    draw_player(game, &window);
    return MZC_OK;
}
