/* What is on single cells: the steps of a walk, tokens, and where a move can end. */
#include "common/board/picture.h"

#include <stdio.h>

enum { LONGEST_OVERRUN = 99 }; /* whose number fits a cell */

/* The first glyph of a token's cell. NULL for one in a room or outside the grid. */
static const struct glyph *glyph_of(const struct picture *picture, mzc_clue_place place)
{
    bool on_grid =
        !place.room && place.cell.col >= 0 && place.cell.col < mzc_clue_board_cols(picture->board);
    return on_grid ? canvas_at(&picture->canvas, place.cell.row, place.cell.col * CELL_WIDTH)
                   : NULL;
}

static void fill_cell(struct picture *picture, mzc_cell cell, enum ink ink, const char *text)
{
    canvas_write(&picture->canvas, cell.row, cell.col * CELL_WIDTH, ink, "   ");
    canvas_write(&picture->canvas, cell.row, cell.col * CELL_WIDTH, ink, text);
}

static void add_sign(struct picture *picture, mzc_cell cell, enum ink ink, const char *sign)
{
    canvas_write(&picture->canvas, cell.row, cell.col * CELL_WIDTH + CELL_SIGN, ink, sign);
}

/* The step into a room is drawn in the doorway. */
static void draw_step(struct picture *picture, int step)
{
    const mzc_clue_place *place = &picture->walk.places[step];
    mzc_cell cell = place->room ? doorway_of(picture->board, place[-1].cell) : place->cell;
    int overrun = step - picture->roll;
    char text[sizeof "-2147483648"] = " +";
    if (overrun <= 0)
        snprintf(text, sizeof text, "%2d", step);
    else if (overrun <= LONGEST_OVERRUN)
        snprintf(text, sizeof text, "%+d", overrun);
    fill_cell(picture, cell, overrun > 0 ? INK_OVERRUN : INK_STEP, text);
}

/* A token that finds its cell taken leaves a sign on the one that is there. */
static void draw_token(struct picture *picture, int player, mzc_clue_place place, bool arrives)
{
    const struct glyph *there = glyph_of(picture, place);
    if (!there)
        return;
    bool taken = there->ink >= INK_TOKEN;
    bool blocks = there->ink == INK_STEP && picture->verdict == MZC_CLUE_BLOCKED;
    if (!taken)
        fill_cell(picture, place.cell, token_ink(player), token_text(player));
    if (taken || blocks)
        add_sign(picture, place.cell, INK_BLOCKER, BLOCKER_SIGN);
    else if (arrives)
        add_sign(picture, place.cell, INK_ARRIVAL, arrival_sign(picture));
}

static void draw_reach(struct picture *picture, mzc_clue_place place)
{
    const struct glyph *there = glyph_of(picture, place);
    if (!there)
        return;
    if (there->ink == INK_STEP || there->ink >= INK_TOKEN)
        add_sign(picture, place.cell, INK_REACH, REACH_SIGN);
    else
        fill_cell(picture, place.cell, INK_REACH, " " REACH_SIGN);
}

void draw_marks(struct picture *picture)
{
    for (int step = 1; step < (int)picture->walk.count; step++)
        draw_step(picture, step);
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++)
        draw_token(picture, player, picture->before[player], false);
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++)
        if (shows_arrival(picture, player))
            draw_token(picture, player, picture->after[player], true);
    for (size_t i = 0; i < picture->reach.count; i++)
        draw_reach(picture, picture->reach.places[i]);
}
