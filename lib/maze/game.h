/* The inside of a game, for the rest of lib/maze. */
#ifndef MZI_MAZE_GAME_H
#define MZI_MAZE_GAME_H

#include "core/random.h"
#include "maze/maze.h"

/* A cell of a game is a tile, with this added once the player has left it. */
enum { CELL_TRAIL = 0x80 };

/* These follow the last cell, so that eight cells can be read at once from any. */
enum { SPARE_CELLS = 8 };

struct times {
    uint64_t think_ns, process_ns;
};

struct mzc_maze_game {
    mzc_maze *maze;
    mzc_maze_outcome outcome;
    int at;
    int began, came_from; /* where the game and its latest move started */
    int offsets[DIRECTIONS];
    uint64_t seed;
    struct random random;
    uint64_t moves, gold;
    unsigned last_move, move_before; /* the events of the latest two moves */
    enum { RISK_UNKNOWN, RISK_NONE, RISK_OF_STRANDING } risk;

    struct times all;     /* every time handed in */
    struct times counted; /* the part of that which belongs to the first `timed_moves` moves */
    uint64_t timed_moves;

    uint8_t cells[]; /* laid out like the maze's tiles; starts, and what is used up, are floor */
};

static inline int game_tile(const mzc_maze_game *game, int cell)
{
    return game->cells[cell] & ~CELL_TRAIL;
}

/* What a cell shows, if the player is not in the way. */
static inline mzc_maze_tile game_shown(const mzc_maze_game *game, int cell, bool show_warps)
{
    int tile = game_tile(game, cell);
    if (tile != MZC_TILE_FLOOR && (show_warps || !is_warp(tile)))
        return (mzc_maze_tile)tile;
    return game->cells[cell] & CELL_TRAIL ? MZC_TILE_TRAIL : MZC_TILE_FLOOR;
}

#endif
