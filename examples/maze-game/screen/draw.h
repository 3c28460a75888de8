/* What the parts of an open screen are drawn with. */
#ifndef MAZE_GAME_SCREEN_DRAW_H
#define MAZE_GAME_SCREEN_DRAW_H

#include "maze-game/palette.h"

/* Collects what is printed to `stream`. */
struct text {
    FILE *stream;
    char *string;
    size_t length;
};

void text_begin(struct text *text);

/* Gives what was printed, which the caller frees. */
char *text_end(struct text *text);

/* A part of the screen that text flows into. Rows of the text outside it are only counted. */
struct frame {
    int top, height;
    int row;    /* of the frame, where the next line goes; below 0 to skip lines */
    int margin; /* the first column, or FRAME_CENTRED */
};

enum { FRAME_CENTRED = -1 };

bool frame_shows_next_row(const struct frame *frame);

/* Draws each line of `text`, broken at blanks to fit the window. */
void draw_text(struct frame *frame, const char *text);

/* How many rows draw_text() would take, when centred. */
int draw_text_height(const char *text);

/* Fills a row with a bar. `right` is left out if there is no room for it. */
void draw_bar(int row, const char *left, const char *right);

void draw_cell(int row, int col, const struct brush *brush);

#endif
