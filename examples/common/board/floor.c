/* The empty board: corridors, start squares, and rooms with their walls, doors and letters. */
#include "common/board/picture.h"

#include <ctype.h>

enum { SIDES = 4 };

/* By mzc_direction. */
static const struct {
    int down, right;
    const char *arrow[2]; /* in ASCII and in Unicode */
} sides[SIDES] = {
    {-1, 0, {"^", "▴"}},
    {0, 1, {">", "▸"}},
    {1, 0, {"v", "▾"}},
    {0, -1, {"<", "◂"}},
};

/* By the set of directions in which a wall goes on. */
static const char *const walls[2][1 << SIDES] = {
    {" ", "|", "-", "+", "|", "|", "+", "+", "-", "+", "-", "+", "+", "+", "+", "+"},
    {" ", "│", "─", "└", "│", "│", "┌", "├", "─", "┘", "─", "┴", "┐", "┤", "┬", "┼"},
};

const char *door_arrows(const struct canvas *canvas)
{
    return canvas->unicode ? "◂▴▾▸" : "<^v>";
}

static mzc_clue_square square_at(const mzc_clue_board *board, mzc_cell cell)
{
    mzc_clue_square square;
    return mzc_clue_board_square_at(board, cell, &square) == MZC_OK ? square : MZC_CLUE_SQUARE_OFF;
}

char room_of(const mzc_clue_board *board, mzc_cell cell)
{
    if (square_at(board, cell) != MZC_CLUE_SQUARE_ROOM)
        return 0;
    return mzc_clue_board_room_at(board, cell);
}

static mzc_cell beside(mzc_cell cell, int side)
{
    return (mzc_cell){cell.row + sides[side].down, cell.col + sides[side].right};
}

/* ---- Walls ---- */

/* A board has no space between its cells, so a wall runs through a room's outermost characters. */
static bool is_in(const mzc_clue_board *board, char room, int row, int x)
{
    return x >= 0 && room_of(board, (mzc_cell){row, x / CELL_WIDTH}) == room;
}

/* A wall joins two characters of a room unless the room also lies on both sides of them. */
static bool wall_goes_on(const mzc_clue_board *board, char room, int row, int x, int side)
{
    int down = sides[side].down, right = sides[side].right;
    if (!is_in(board, room, row + down, x + right))
        return false;
    for (int hand = -1; hand <= 1; hand += 2) {
        int next_row = row + hand * right, next_x = x + hand * down;
        if (!is_in(board, room, next_row, next_x) ||
            !is_in(board, room, next_row + down, next_x + right))
            return true;
    }
    return false;
}

static void draw_room_cell(struct picture *picture, mzc_cell cell, char room)
{
    struct canvas *canvas = &picture->canvas;
    for (int x = cell.col * CELL_WIDTH; x < (cell.col + 1) * CELL_WIDTH; x++) {
        unsigned ways = 0;
        for (int side = 0; side < SIDES; side++)
            ways |= (unsigned)wall_goes_on(picture->board, room, cell.row, x, side) << side;
        canvas_write(canvas, cell.row, x, INK_FLOOR, " ");
        if (ways)
            canvas_write(canvas, cell.row, x, INK_WALL, walls[canvas->unicode][ways]);
    }
}

/* ---- Doors ---- */

static int door_side(const mzc_clue_board *board, mzc_cell door)
{
    int side = 0;
    while (side < SIDES - 1 &&
           room_of(board, beside(door, side)) != mzc_clue_board_room_at(board, door))
        side++;
    return side;
}

mzc_cell doorway_of(const mzc_clue_board *board, mzc_cell door)
{
    return beside(door, door_side(board, door));
}

/* The gap tells whose door it is even when something covers the arrow. */
static void draw_door(struct picture *picture, mzc_cell door)
{
    struct canvas *canvas = &picture->canvas;
    int side = door_side(picture->board, door), right = sides[side].right;
    canvas_write(canvas, door.row, door.col * CELL_WIDTH + CELL_MIDDLE, INK_DOOR,
                 sides[side].arrow[canvas->unicode]);
    mzc_cell gap = beside(door, side);
    canvas_write(canvas, gap.row, gap.col * CELL_WIDTH + (right < 0 ? CELL_WIDTH - 1 : 0),
                 INK_DOORWAY, right ? " " : "   ");
}

/* ---- The rest ---- */

/* Whether a cell begins a stretch of its room with none of that room above it. So each piece of a
 * room has such a cell. */
static bool is_top_left(const mzc_clue_board *board, mzc_cell cell, char room)
{
    if (room_of(board, beside(cell, MZC_WEST)) == room)
        return false;
    for (; room_of(board, cell) == room; cell.col++)
        if (room_of(board, beside(cell, MZC_NORTH)) == room)
            return false;
    return true;
}

static void draw_square(struct picture *picture, mzc_cell cell)
{
    char room = room_of(picture->board, cell);
    if (room)
        draw_room_cell(picture, cell, room);
    else if (square_at(picture->board, cell) != MZC_CLUE_SQUARE_OFF)
        canvas_write(&picture->canvas, cell.row, cell.col * CELL_WIDTH,
                     (cell.row + cell.col) % 2 ? INK_DARK_TILE : INK_LIGHT_TILE,
                     picture->canvas.unicode ? " · " : " . ");
}

static void draw_if_door(struct picture *picture, mzc_cell cell)
{
    if (square_at(picture->board, cell) == MZC_CLUE_SQUARE_DOOR)
        draw_door(picture, cell);
}

static void draw_if_letter(struct picture *picture, mzc_cell cell)
{
    char room = room_of(picture->board, cell);
    if (room && is_top_left(picture->board, cell, room))
        canvas_write(&picture->canvas, cell.row, cell.col * CELL_WIDTH + CELL_MIDDLE, INK_LETTER,
                     (char[]){room, '\0'});
}

static void draw_each_cell(struct picture *picture, void (*draw)(struct picture *, mzc_cell))
{
    for (int row = 0; row < mzc_clue_board_rows(picture->board); row++)
        for (int col = 0; col < mzc_clue_board_cols(picture->board); col++)
            draw(picture, (mzc_cell){row, col});
}

static void draw_start(struct picture *picture, int player)
{
    mzc_cell cell;
    mzc_clue_board_start(picture->board, player, &cell);
    const char *token = token_text(player);
    canvas_write(&picture->canvas, cell.row, cell.col * CELL_WIDTH, INK_START,
                 (char[]){(char)tolower((unsigned char)token[0]), token[1], ' ', '\0'});
}

void draw_floor(struct picture *picture)
{
    draw_each_cell(picture, draw_square);
    draw_each_cell(picture, draw_if_door);
    draw_each_cell(picture, draw_if_letter);
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++)
        draw_start(picture, player);
}
