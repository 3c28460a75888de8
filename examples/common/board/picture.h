/* What a picture shows, and the layers in which it is drawn. */
#ifndef COMMON_BOARD_PICTURE_H
#define COMMON_BOARD_PICTURE_H

#include "clue-check/arguments.h"
#include "common/board/canvas.h"

struct picture {
    const mzc_clue_board *board;
    mzc_clue_place before[MZC_CLUE_PLAYERS], after[MZC_CLUE_PLAYERS]; /* possible or not */
    int player, roll;         /* in range if there is a walk or `shows_reach` */
    mzc_clue_verdict verdict; /* MZC_CLUE_NO_VERDICT if this is no case */
    bool shows_reach;
    struct place_list reach, walk;

    struct canvas canvas;
    uint32_t named_rooms; /* a bit for each whose name was drawn, from 'A' */
};

#define REACH_SIGN "*"
#define BLOCKER_SIGN "!"

static inline const char *token_text(int player)
{
    static const char *const texts[MZC_CLUE_PLAYERS] = {"Sc", "Mu", "Wh", "Gr", "Pe", "Pl"};
    return texts[player];
}

static inline enum ink token_ink(int player)
{
    return (enum ink)(INK_TOKEN + player);
}

static inline const char *arrival_sign(const struct picture *picture)
{
    return picture->verdict == MZC_CLUE_VALID ? "'" : "?";
}

static inline bool same_place(mzc_clue_place a, mzc_clue_place b)
{
    return a.room == b.room && a.flag == b.flag && a.cell.row == b.cell.row &&
           a.cell.col == b.cell.col;
}

/* Whether a token is drawn again at its place after the move, since no walk leads the eye there. */
static inline bool shows_arrival(const struct picture *picture, int player)
{
    bool walks = picture->walk.count > 0 && player == picture->player;
    return !walks && !same_place(picture->before[player], picture->after[player]);
}

/* ---- floor.c: the empty board ---- */

void draw_floor(struct picture *picture);

/* The letter of the room that a cell is part of, or 0. */
char room_of(const mzc_clue_board *board, mzc_cell cell);

/* The cell of its room that a door cell opens into. */
mzc_cell doorway_of(const mzc_clue_board *board, mzc_cell door);

/* The arrows of doors, in one string. */
const char *door_arrows(const struct canvas *canvas);

/* ---- marks.c: what is on single cells ---- */

void draw_marks(struct picture *picture);

/* ---- labels.c: what is in rooms, in the space that the rest has left ---- */

void draw_labels(struct picture *picture);

/* ---- legend.c ---- */

void print_legend(const struct picture *picture);

#endif
