/* Which character stands for which tile. */
#ifndef MZI_MAZE_GLYPHS_H
#define MZI_MAZE_GLYPHS_H

#include "core/unicode.h"

#include <mazeclue/maze.h>

enum {
    MAP_TILES = MZC_TILE_GOLD + 1, /* the tiles that a grid can hold come first */
    TILES = MZC_TILE_PLAYER + 1,
    NO_TILE = TILES,
};

#define TILE_BIT(tile) (1U << (tile))

struct glyphs {
    uint32_t of[TILES];
    char text[TILES][UTF8_MAX + 1]; /* the same, as strings */
    unsigned set;                   /* the tiles whose tag the file sets */
    unsigned in_map;                /* the tiles that a grid can ask for by their glyph */
};

/* The tag of a tile, such as "WALL". */
const char *mzi_tile_tag(int tile);

uint32_t mzi_default_glyph(int tile);

/* Fills in the other glyphs and members, once `set` and the glyphs of its tiles are known. */
void mzi_glyphs_complete(struct glyphs *glyphs);

/* The tile that a character in a grid stands for, or NO_TILE. */
int mzi_glyphs_find(const struct glyphs *glyphs, uint32_t code_point);

/* The tile that the player cannot be told apart from, or NO_TILE. */
int mzi_glyphs_player_lookalike(const struct glyphs *glyphs);

#endif
