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

#define ONES UINT64_C(0x0101010101010101)

enum { WORD = sizeof(uint64_t) };

/* Does what game_shown() does, for the eight cells in a word and without a branch. In binary, a
 * game's tiles are wall 000, floor 001, the warps 100 and 101, exit 110 and gold 111. `hides` has
 * the lowest bit of each byte set if warps are hidden. */
static uint64_t show_eight(uint64_t cells, uint64_t hides)
{
    uint64_t is_floor = cells & ~(cells >> 2) & ONES, is_warp = cells >> 2 & ~(cells >> 1);
    uint64_t is_plain = is_floor | (is_warp & hides), is_trail = is_plain & cells >> 7;
    uint64_t others = cells & (ONES ^ is_plain) * 7;
    return others | (is_plain ^ is_trail) * MZC_TILE_FLOOR | is_trail * MZC_TILE_TRAIL;
}

/* Draws `count` cells of a row. It writes whole words, filled up with wall, as far as they fit
 * before `end`. What those run into is either outside the grid, or drawn afterwards. */
static void draw_row(const uint8_t *cells, int64_t count, uint64_t hides, uint8_t *out,
                     const uint8_t *end)
{
    static const uint8_t masks[2 * WORD] = {0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF};
    for (int64_t done = 0; done < count; done += WORD) {
        size_t wanted = (size_t)(count - done < WORD ? count - done : WORD);
        uint64_t word, mask;
        memcpy(&word, cells + done, WORD);
        memcpy(&mask, masks + WORD - wanted, WORD);
        word = show_eight(word & mask, hides);
        if (end - out - done >= WORD)
            memcpy(out + done, &word, WORD);
        else
            memcpy(out + done, &word, wanted);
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
    size_t size = (size_t)(window->rows * window->cols);
    if (rows < window->rows || cols < window->cols)
        memset(window->bytes, MZC_TILE_WALL, size);
    if (rows == 0 || cols == 0)
        return;
    const uint8_t *cells = &game->cells[maze_index(maze, (int)top, (int)left)];
    uint8_t *out = window_byte(window, top, left), *end = window->bytes + size;
    for (int64_t row = 0, stride = maze->stride; row < rows; row++)
        draw_row(cells + row * stride, cols, window->show_warps ? 0 : ONES,
                 out + row * window->cols, end);
}

mzc_status mzc_maze_game_view_rect(const mzc_maze_game *game, mzc_cell corner, int rows, int cols,
                                   unsigned flags, uint8_t *out)
{
    if (!game || !out || rows < 0 || cols < 0 ||
        (flags & ~(MZC_MAZE_SHOW_WARPS | MZC_MAZE_IN_SIGHT)))
        return MZC_ERR_ARGUMENT;
    struct window window = {corner.row, corner.col, rows, cols, flags & MZC_MAZE_SHOW_WARPS, out};
    if (flags & MZC_MAZE_IN_SIGHT) {
        memset(out, MZC_MAZE_UNSEEN, (size_t)rows * (size_t)cols);
        mzi_draw_in_sight(game, &window);
    } else {
        draw_all(game, &window);
    }
    mzc_cell player = maze_cell(game->maze, game->at);
    uint8_t *byte = window_byte(&window, player.row, player.col);
    if (byte)
        *byte = MZC_TILE_PLAYER;
    return MZC_OK;
}
