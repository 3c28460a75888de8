#include "maze/glyphs.h"

#include "core/macros.h"

static const struct {
    const char *tag, *name;
    char glyph;
    const char *stand_ins; /* to display, best first, when another tag has taken `glyph` */
} tiles[TILES] = {
    [MZC_TILE_WALL] = {"WALL", "wall", 'X', "#%"},
    [MZC_TILE_FLOOR] = {"FLOOR", "floor", ' ', "_-"},
    [MZC_TILE_START1] = {"START1", "start1", 'S', ""},
    [MZC_TILE_START2] = {"START2", "start2", 'R', ""},
    [MZC_TILE_WARP1] = {"WARP1", "warp1", 'w', ""},
    [MZC_TILE_WARP2] = {"WARP2", "warp2", 'W', ""},
    [MZC_TILE_EXIT] = {"EXIT", "exit", 'E', ""},
    [MZC_TILE_GOLD] = {"GOLD", "gold", 'g', ""},
    [MZC_TILE_TRAIL] = {"TRAIL", "trail", '.', "*:+"},
    [MZC_TILE_PLAYER] = {"PLAYER", "player", 'P', "@&"},
};

const char *mzc_maze_tile_name(mzc_maze_tile tile)
{
    return (unsigned)tile < TILES ? tiles[tile].name : NULL;
}

const char *mzi_tile_tag(int tile)
{
    return tiles[tile].tag;
}

uint32_t mzi_default_glyph(int tile)
{
    return (uint32_t)tiles[tile].glyph;
}

/* The first of the tiles in the set `among` that has this glyph, or NO_TILE. */
static int find_among(const struct glyphs *glyphs, unsigned among, uint32_t code_point)
{
    for (int tile = 0; tile < TILES; tile++)
        if ((among & TILE_BIT(tile)) && glyphs->of[tile] == code_point)
            return tile;
    return NO_TILE;
}

int mzi_glyphs_find(const struct glyphs *glyphs, uint32_t code_point)
{
    return find_among(glyphs, glyphs->in_map, code_point);
}

int mzi_glyphs_player_lookalike(const struct glyphs *glyphs)
{
    const unsigned always_shown = TILE_BIT(MZC_TILE_WALL) | TILE_BIT(MZC_TILE_FLOOR) |
                                  TILE_BIT(MZC_TILE_TRAIL) | TILE_BIT(MZC_TILE_EXIT) |
                                  TILE_BIT(MZC_TILE_GOLD);
    return find_among(glyphs, always_shown, glyphs->of[MZC_TILE_PLAYER]);
}

static uint32_t free_glyph(const struct glyphs *glyphs, int tile)
{
    for (const char *c = tiles[tile].stand_ins; *c; c++)
        if (find_among(glyphs, ~0U, (uint32_t)*c) == NO_TILE)
            return (uint32_t)*c;
    uint32_t letter = 'a';
    while (find_among(glyphs, ~0U, letter) != NO_TILE)
        letter++;
    return letter;
}

/* Whether the file has given the default glyph of this tile to another. TRAIL and PLAYER displace
 * no tile of the grid, but TRAIL can displace PLAYER, so that the player stays visible. */
static bool is_displaced(const struct glyphs *glyphs, int tile)
{
    unsigned takers = TILE_BIT(tile == MZC_TILE_PLAYER ? MZC_TILE_PLAYER : MAP_TILES) - 1;
    return !(glyphs->set & TILE_BIT(tile)) &&
           find_among(glyphs, glyphs->set & takers, glyphs->of[tile]) != NO_TILE;
}

void mzi_glyphs_complete(struct glyphs *glyphs)
{
    for (int tile = 0; tile < TILES; tile++)
        if (!(glyphs->set & TILE_BIT(tile)))
            glyphs->of[tile] = mzi_default_glyph(tile);

    glyphs->in_map = TILE_BIT(MAP_TILES) - 1;
    for (int tile = 0; tile < TILES; tile++) {
        if (is_displaced(glyphs, tile)) {
            glyphs->in_map &= ~TILE_BIT(tile);
            glyphs->of[tile] = free_glyph(glyphs, tile);
        }
        glyphs->text[tile][mzi_utf8_encode(glyphs->of[tile], glyphs->text[tile])] = '\0';
    }
}
