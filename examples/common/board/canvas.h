/* A grid of characters with their colours, and how it gets to standard output. */
#ifndef COMMON_BOARD_CANVAS_H
#define COMMON_BOARD_CANVAS_H

#include <mazeclue/clue.h>

/* A cell of the board takes three columns: two for what is on it, and one for a sign. */
enum { CELL_WIDTH = 3, CELL_MIDDLE = 1, CELL_SIGN = 2 };

/* What a character stands for. That gives it its colours, and its entry in the legend. */
enum ink {
    INK_NONE,
    INK_RULER,
    INK_LIGHT_TILE,
    INK_DARK_TILE,
    INK_FLOOR, /* of a room */
    INK_WALL,
    INK_DOORWAY, /* the gap in a wall */
    INK_DOOR,
    INK_START,
    INK_LETTER,
    INK_NAME,
    INK_PASSAGE,
    INK_FLAG,
    INK_REACH,
    INK_STEP,
    INK_OVERRUN, /* a step after the roll has run out */
    INK_BLOCKER,
    INK_ARRIVAL,
    INK_TOKEN,                    /* and one more for each further player */
    INK_FIRST_LABEL = INK_LETTER, /* from there on, inks are for text that needs space round it */
    INKS = INK_TOKEN + MZC_CLUE_PLAYERS,
};

struct glyph {
    char text[sizeof "─"]; /* one character */
    const char *phrase; /* if not NULL, printed instead: "" in the columns that a phrase covers */
    enum ink ink;
    enum ink paper; /* the last ink here that has a background */
};

struct canvas {
    int rows, width;
    bool colour, unicode;
    struct glyph *glyphs;
};

/* A blank canvas for a board, in the style that standard output can show. */
struct canvas canvas_new(const mzc_clue_board *board);
void canvas_free(struct canvas *canvas);

/* NULL outside the canvas. */
struct glyph *canvas_at(const struct canvas *canvas, int row, int x);

/* Writes characters that are one column wide each, and that fit. */
void canvas_write(struct canvas *canvas, int row, int x, enum ink ink, const char *text);

/* Writes any printable text that fits, and that nothing will overwrite. It is not copied. */
void canvas_write_phrase(struct canvas *canvas, int row, int x, enum ink ink, const char *phrase);

bool canvas_has(const struct canvas *canvas, enum ink ink);

/* Prints the canvas between its rulers. */
void canvas_print(const struct canvas *canvas);

/* Prints text outside the grid, as it would look inside. */
void canvas_print_sample(const struct canvas *canvas, enum ink ink, const char *text);

#endif
