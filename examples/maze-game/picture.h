/* The maze and its legend as text. */
#ifndef MAZE_GAME_PICTURE_H
#define MAZE_GAME_PICTURE_H

#include "play.h"

/* Prints the maze as the player sees it. On a terminal, every cell is as wide as the widest glyph.
 * Elsewhere each is one character. */
void picture_print(FILE *stream, const struct play *play);

/* Prints what each glyph that can be seen in this maze means. */
void picture_print_legend(FILE *stream, const struct play *play);

#endif
