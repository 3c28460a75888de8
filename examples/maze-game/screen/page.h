/* The help or the legend, in place of the maze. It scrolls in a small window. */
#ifndef MAZE_GAME_SCREEN_PAGE_H
#define MAZE_GAME_SCREEN_PAGE_H

#include "maze-game/palette.h"

struct page {
    enum { PAGE_NONE, PAGE_HELP, PAGE_LEGEND } kind;
    int first_row, rows; /* of its text, as last drawn */
};

void page_draw(struct page *page, const struct palette *palette);

/* Scrolls if the key asks for that and there is more to see, and says whether it was used. */
bool page_scroll(struct page *page, int key);

#endif
