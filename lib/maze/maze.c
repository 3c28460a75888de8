/* A maze's lifetime, and the questions that it answers. */
#include "maze/maze.h"

#include "core/macros.h"

#include <stdlib.h>

_Static_assert(MZC_TILE_WALL == 0 && MZC_TILE_FLOOR == 1, "calloc() and count_row() rely on it");

mzc_maze *mzi_maze_new(int rows, int cols, const struct glyphs *glyphs)
{
    int *per_row = calloc(2 * (size_t)rows + 1, sizeof *per_row);
    mzc_maze *maze = calloc(1, sizeof *maze + (size_t)(rows + 2) * (size_t)(cols + 2));
    if (!per_row || !maze) {
        free(per_row);
        free(maze);
        return NULL;
    }
    atomic_init(&maze->references, 1);
    maze->self = maze;
    maze->rows = rows;
    maze->cols = cols;
    maze->stride = cols + 2;
    maze->glyphs = *glyphs;
    maze->lines = per_row;
    maze->landings_before = per_row + rows; /* It is freed with `lines`. */
    return maze;
}

static void count_cells(mzc_maze *maze, int first, int past)
{
    for (int cell = first; cell < past; cell++) {
        maze->counts[maze->tiles[cell]]++;
        if (is_start(maze->tiles[cell]))
            maze->start = cell;
    }
}

/* Nearly every cell is wall or floor, 0 or 1. Eight of those are summed by one multiplication. */
static void count_row(mzc_maze *maze, int row)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    int cell = maze_index(maze, row, 0), past = cell + maze->cols;
    for (uint64_t word; cell + 8 <= past; cell += 8) {
        memcpy(&word, &maze->tiles[cell], sizeof word);
        if (word & ~ones) {
            count_cells(maze, cell, cell + 8);
        } else {
            size_t floors = (size_t)(word * ones >> 56);
            maze->counts[MZC_TILE_FLOOR] += floors;
            maze->counts[MZC_TILE_WALL] += 8 - floors;
        }
    }
    count_cells(maze, cell, past);
}

void mzi_maze_finish(mzc_maze *maze)
{
    for (int row = 0; row < maze->rows; row++) {
        count_row(maze, row);
        size_t others = maze->counts[MZC_TILE_WALL] + maze->counts[MZC_TILE_EXIT];
        maze->landings_before[row + 1] = (row + 1) * maze->cols - (int)others;
    }
}

mzc_maze *mzi_maze_ref(const mzc_maze *maze)
{
    atomic_fetch_add(&maze->self->references, 1);
    return maze->self;
}

void mzc_maze_free(mzc_maze *maze)
{
    if (!maze || atomic_fetch_sub(&maze->references, 1) > 1)
        return;
    free(maze->lines);
    free(maze);
}

/* This searches the counts per row and then scans one row, because a list of all landing cells
 * would take four times the memory of the grid. */
int mzi_maze_nth_landing(const mzc_maze *maze, int n)
{
    int row = 0;
    for (int past = maze->rows; past - row > 1;) {
        int middle = row + (past - row) / 2;
        if (maze->landings_before[middle] <= n)
            row = middle;
        else
            past = middle;
    }
    int cell = maze_index(maze, row, -1);
    for (int left = n - maze->landings_before[row]; left >= 0;)
        left -= is_landing(maze->tiles[++cell]);
    return cell;
}

int mzc_maze_rows(const mzc_maze *maze)
{
    return maze ? maze->rows : 0;
}

int mzc_maze_cols(const mzc_maze *maze)
{
    return maze ? maze->cols : 0;
}

mzc_status mzc_maze_tile_at(const mzc_maze *maze, mzc_cell cell, mzc_maze_tile *out)
{
    CLEAR_RESULT(out, 0);
    if (!maze || !out || !maze_contains(maze, cell))
        return MZC_ERR_ARGUMENT;
    *out = maze->tiles[maze_index(maze, cell.row, cell.col)];
    return MZC_OK;
}

mzc_status mzc_maze_start(const mzc_maze *maze, mzc_cell *out)
{
    CLEAR_RESULT(out, (mzc_cell){0});
    if (!maze || !out)
        return MZC_ERR_ARGUMENT;
    *out = maze_cell(maze, maze->start);
    return MZC_OK;
}

size_t mzc_maze_tile_count(const mzc_maze *maze, mzc_maze_tile tile)
{
    return maze && (unsigned)tile < MAP_TILES ? maze->counts[tile] : 0;
}

const char *mzc_maze_glyph(const mzc_maze *maze, mzc_maze_tile tile)
{
    return maze && (unsigned)tile < TILES ? maze->glyphs.text[tile] : NULL;
}

static bool can_be_seen(const mzc_maze *maze, int tile, bool show_warps)
{
    const size_t *counts = maze->counts;
    bool trail_is_hidden = maze->glyphs.of[MZC_TILE_TRAIL] == maze->glyphs.of[MZC_TILE_FLOOR];
    switch (tile) {
    case MZC_TILE_FLOOR: /* or any of the things that come to look like it */
        return counts[MZC_TILE_FLOOR] || counts[MZC_TILE_WARP1] || trail_is_hidden ||
               (counts[MZC_TILE_WARP2] && !show_warps) ||
               (counts[MZC_TILE_START2] && maze_landings(maze) > 1);
    case MZC_TILE_TRAIL:
        return !trail_is_hidden;
    case MZC_TILE_PLAYER:
        return true;
    default:
        return counts[tile] && !is_start(tile) && (show_warps || !is_warp(tile));
    }
}

mzc_status mzc_maze_legend(const mzc_maze *maze, unsigned flags, unsigned *out)
{
    CLEAR_RESULT(out, 0);
    if (!maze || !out || (flags & ~MZC_MAZE_SHOW_WARPS))
        return MZC_ERR_ARGUMENT;
    for (int tile = 0; tile < TILES; tile++)
        if (can_be_seen(maze, tile, flags & MZC_MAZE_SHOW_WARPS))
            *out |= TILE_BIT(tile);
    return MZC_OK;
}
