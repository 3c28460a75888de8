/* The mazes that come with the game, numbered from 1 in the order of their file names. */
#ifndef MAZE_GAME_BUNDLED_H
#define MAZE_GAME_BUNDLED_H

#include <stdio.h>

struct bundled;

/* Looks for the mazes near the program, then where they were installed. The list may be empty. */
struct bundled *bundled_find(void);
void bundled_free(struct bundled *bundled);

/* Lists each maze with its number, title and size. The last entry offers to generate a new one. */
void bundled_print(FILE *stream, const struct bundled *bundled);

/* The number of that last entry. */
size_t bundled_fresh_number(const struct bundled *bundled);

/* The path of the maze with that number, or NULL. It is valid until bundled_free(). */
const char *bundled_path(const struct bundled *bundled, size_t number);

#endif
