/* A board's reference count and its accessors. */
#include "clue/board/board.h"

#include "clue/state.h"
#include "core/macros.h"

#include <stdlib.h>

const char *mzc_clue_square_name(mzc_clue_square square)
{
    static const char *const names[] = {
        [MZC_CLUE_SQUARE_OFF] = "off",   [MZC_CLUE_SQUARE_CORRIDOR] = "corridor",
        [MZC_CLUE_SQUARE_DOOR] = "door", [MZC_CLUE_SQUARE_START] = "start",
        [MZC_CLUE_SQUARE_ROOM] = "room",
    };
    return NAME_IN(names, square);
}

mzc_clue_board *mzi_board_ref(const mzc_clue_board *board)
{
    if (!board)
        return NULL;
    atomic_fetch_add(&board->self->references, 1);
    return board->self;
}

void mzc_clue_board_free(mzc_clue_board *board)
{
    if (!board || atomic_fetch_sub(&board->references, 1) > 1)
        return;
    free(board->text);
    for (int i = 0; i < ROOM_LETTERS; i++)
        free(board->rooms[i].name);
    free(board->graph.cells);
    free(board->graph.closed);
    free(board->graph.first_link);
    free(board->graph.links);
    free(board->graph.beside);
    free(board->graph.steps);
    free(board->graph.journeys);
    free(board->routes);
    free(board->route_ends);
    free(board->first_route);
    free(board);
}

const char *mzc_clue_board_text(const mzc_clue_board *board)
{
    return board ? board->text : NULL;
}

int mzc_clue_board_rows(const mzc_clue_board *board)
{
    return board ? board->rows : 0;
}

int mzc_clue_board_cols(const mzc_clue_board *board)
{
    return board ? board->cols : 0;
}

mzc_status mzc_clue_board_square_at(const mzc_clue_board *board, mzc_cell cell,
                                    mzc_clue_square *out)
{
    CLEAR_RESULT(out, MZC_CLUE_SQUARE_OFF);
    const struct square *square = board ? board_square(board, cell) : NULL;
    if (!square || !out)
        return MZC_ERR_ARGUMENT;
    *out = square->kind;
    return MZC_OK;
}

char mzc_clue_board_room_at(const mzc_clue_board *board, mzc_cell cell)
{
    const struct square *square = board ? board_square(board, cell) : NULL;
    return (char)(square ? square->room : 0);
}

mzc_status mzc_clue_board_door_side(const mzc_clue_board *board, mzc_cell cell, mzc_direction *out)
{
    CLEAR_RESULT(out, MZC_NORTH);
    const struct square *door = board ? board_square(board, cell) : NULL;
    if (!door || door->kind != MZC_CLUE_SQUARE_DOOR || !out)
        return MZC_ERR_ARGUMENT;
    for (int side = 0; side < SIDES; side++) {
        const struct square *ahead = board_square(board, cell_beside(cell, side)),
                            *behind = board_square(board, cell_beside(cell, (side + 2) % SIDES));
        if (!ahead || ahead->kind != MZC_CLUE_SQUARE_ROOM || ahead->room != door->room)
            continue;
        *out = (mzc_direction)side;
        if (can_stand_on(behind))
            break;
    }
    return MZC_OK;
}

mzc_status mzc_clue_board_start(const mzc_clue_board *board, int player, mzc_cell *out)
{
    CLEAR_RESULT(out, (mzc_cell){0});
    if (!board || !is_player(player) || !out)
        return MZC_ERR_ARGUMENT;
    *out = board->starts[player];
    return MZC_OK;
}

const char *mzc_clue_board_rooms(const mzc_clue_board *board)
{
    return board ? board->letters : NULL;
}

const char *mzc_clue_board_room_name(const mzc_clue_board *board, char room)
{
    const struct room *found = board ? board_room(board, room) : NULL;
    if (!found)
        return NULL;
    return found->name ? found->name : found->letter;
}

char mzc_clue_board_passage(const mzc_clue_board *board, char room)
{
    const struct room *found = board ? board_room(board, room) : NULL;
    return (char)(found ? found->passage : 0);
}
