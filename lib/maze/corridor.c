/* What the cells around the player say of a move: where a run goes on, and whether turning back was
 * a choice. Both look no further than those cells, so neither tells what the player cannot see.
 */
#include "core/macros.h"
#include "maze/game.h"

static bool has_untrodden_side(const mzc_maze_game *game, int cell)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int side = cell + game->offsets[direction];
        if (game_tile(game, side) != MZC_TILE_WALL && !(game->cells[side] & CELL_TRAIL))
            return true;
    }
    return false;
}

bool mzc_maze_game_seems_lost(const mzc_maze_game *game)
{
    const unsigned excuses = MZC_STEP_RETRACED | MZC_STEP_GOLD | MZC_STEP_WARPED;
    return game && (events_of_move(game, 0) & MZC_STEP_RETRACED) &&
           !(events_of_move(game, 1) & excuses) && has_untrodden_side(game, game->came_from);
}

/* The direction of the only side that is open, apart from the one just come by, or else -1. */
static int only_way_on(const mzc_maze_game *game)
{
    int way = -1, ways = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int side = game->at + game->offsets[direction];
        if (side != game->came_from && game_tile(game, side) != MZC_TILE_WALL) {
            way = direction;
            ways++;
        }
    }
    return ways == 1 ? way : -1;
}

mzc_status mzc_maze_game_run_on(const mzc_maze_game *game, mzc_cell began, unsigned flags,
                                mzc_direction *out)
{
    CLEAR_RESULT(out, 0);
    if (!game || !out || (flags & ~MZC_MAZE_SHOW_WARPS) || !maze_contains(game->maze, began))
        return MZC_ERR_ARGUMENT;
    int way = only_way_on(game);
    unsigned last_move = events_of_move(game, 0);
    bool was_plain_move = last_move && !(last_move & (MZC_STEP_GOLD | MZC_STEP_WARPED));
    if (way < 0 || !was_plain_move || game->outcome != MZC_MAZE_PLAYING ||
        game->at == maze_index(game->maze, began.row, began.col))
        return MZC_ERR_STATE;
    int ahead = game_tile(game, game->at + game->offsets[way]);
    int inside_of_bend = game->came_from + game->offsets[way]; /* open in the corner of a room */
    if (inside_of_bend != game->at && game_tile(game, inside_of_bend) != MZC_TILE_WALL)
        return MZC_ERR_STATE;
    if (ahead == MZC_TILE_EXIT || (is_warp(ahead) && (flags & MZC_MAZE_SHOW_WARPS)))
        return MZC_ERR_STATE;
    *out = (mzc_direction)way;
    return MZC_OK;
}
