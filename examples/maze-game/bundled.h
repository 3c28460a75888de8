/* The mazes that come with the game, numbered from 1 in the order of their file names. */
#ifndef MAZE_GAME_BUNDLED_H
#define MAZE_GAME_BUNDLED_H

#include <stdio.h>

struct bundled;

/* Looks near the program first, then where it was meant to be installed. There may be none. */
struct bundled *bundled_find(void);
void bundled_free(struct bundled *bundled);

/* Lists each with its number, title and size, and after them the fresh maze. */
void bundled_print(FILE *stream, const struct bundled *bundled);

/* The number that the list gives to the fresh maze. */
size_t bundled_fresh_number(const struct bundled *bundled);

/* Lends the path of the maze with that number, or gives NULL. */
const char *bundled_path(const struct bundled *bundled, size_t number);

#endif
