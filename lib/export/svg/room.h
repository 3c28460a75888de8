/* A room in the picture of a Clue board. */
#ifndef MZI_SVG_ROOM_H
#define MZI_SVG_ROOM_H

#include "export/svg/page.h"

#include <mazeclue/clue.h>

#define MARK_FILL "#bfe8d0"
#define MARK_INK "#12805c"

/* The picture of a move can show each token twice: before it and after it. */
enum { MAX_TOKENS = 2 * MZC_CLUE_PLAYERS };

struct room {
    const mzc_clue_board *board;
    char letter;
    bool marked;
    const struct symbol *stairs;
    const struct symbol *tokens[MAX_TOKENS];
    int token_count;
};

/* Draws its floor and walls, its name, where its passage leads, and the tokens in it. */
void mzi_svg_draw_room(struct buffer *svg, const struct room *room);

/* Gives MZC_CLUE_SQUARE_OFF outside the grid too. */
static inline mzc_clue_square square_at(const mzc_clue_board *board, mzc_cell cell)
{
    mzc_clue_square square;
    return mzc_clue_board_square_at(board, cell, &square) == MZC_OK ? square : MZC_CLUE_SQUARE_OFF;
}

#endif
