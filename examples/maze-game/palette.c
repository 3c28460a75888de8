#include "palette.h"

#include "common/cli.h"
#include "common/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

/* In the order of the legend. Each glyph here is the tile's stand-in. */
static const struct brush looks[] = {
    {MZC_TILE_PLAYER, HUE_CYAN, WEIGHT_BOLD, "you", .glyph = "P"},
    {MZC_TILE_EXIT, HUE_GREEN, WEIGHT_BOLD, "an exit: reach one to win", .glyph = "E"},
    {MZC_TILE_WALL, HUE_BLUE, WEIGHT_NORMAL, "a wall", .glyph = "#"},
    {MZC_TILE_FLOOR, HUE_DEFAULT, WEIGHT_DIM, "floor", .glyph = " "},
    {MZC_TILE_TRAIL, HUE_CYAN, WEIGHT_NORMAL, "your trail", .glyph = "."},
    {MZC_TILE_GOLD, HUE_YELLOW, WEIGHT_BOLD, "gold", .glyph = "g"},
    {MZC_TILE_WARP1, HUE_MAGENTA, WEIGHT_NORMAL, "a warp that works once", .glyph = "w"},
    {MZC_TILE_WARP2, HUE_MAGENTA, WEIGHT_BOLD, "a warp that always works", .glyph = "W"},
};

static bool can_show(const char *glyph)
{
    wchar_t c;
    if (glyph[1] == '\0')
        return true;
    return terminal_has_unicode() && mbtowc(&c, glyph, strlen(glyph)) > 0 && wcwidth(c) > 0;
}

static bool is_taken(const struct palette *palette, char glyph)
{
    for (size_t i = 0; i < palette->count; i++)
        if (palette->brushes[i].glyph[0] == glyph)
            return true;
    return false;
}

static void use_stand_in(struct palette *palette, const struct brush *look)
{
    char glyph = look->glyph[0];
    for (char spare = '1'; is_taken(palette, glyph); spare++)
        glyph = spare;
    struct brush *brush = &palette->brushes[palette->brush_of[look->tile]];
    snprintf(brush->glyph, sizeof brush->glyph, "%c", glyph);
}

static int width_of(const struct brush *brush)
{
    return terminal_string_width(brush->glyph);
}

static void fill_cells(struct palette *palette, bool aligned)
{
    struct brush *end = palette->brushes + palette->count;
    for (const struct brush *brush = palette->brushes; aligned && brush < end; brush++)
        if (width_of(brush) > palette->cell_width)
            palette->cell_width = width_of(brush);
    for (struct brush *brush = palette->brushes; brush < end; brush++) {
        /* A narrow wall is doubled, since a blank in it would look like a way through. */
        const char *filler = brush->tile == MZC_TILE_WALL ? brush->glyph : " ";
        char cell[sizeof brush->cell];
        snprintf(cell, sizeof cell, "%s%s", brush->glyph,
                 width_of(brush) < palette->cell_width ? filler : "");
        memcpy(brush->cell, cell, sizeof cell);
    }
}

struct palette palette_make(const struct play *play, unsigned flags)
{
    const mzc_maze *maze = mzc_maze_game_maze(play->game);
    const struct brush *end = looks + COUNT_OF(looks);
    struct palette palette = {0};
    unsigned visible;
    cli_must(mzc_maze_legend(maze, play->view_flags, &visible));
    for (const struct brush *look = looks; look < end; look++) {
        if (!(visible & (1U << look->tile)))
            continue;
        palette.brush_of[look->tile] = palette.count;
        struct brush *brush = &palette.brushes[palette.count++];
        *brush = *look;
        snprintf(brush->glyph, sizeof brush->glyph, "%s", mzc_maze_glyph(maze, look->tile));
    }
    for (const struct brush *look = looks; (flags & PALETTE_STAND_INS) && look < end; look++)
        if ((visible & (1U << look->tile)) && !can_show(mzc_maze_glyph(maze, look->tile)))
            use_stand_in(&palette, look);
    fill_cells(&palette, flags & PALETTE_ALIGNED);
    return palette;
}

const struct brush *palette_brush(const struct palette *palette, mzc_maze_tile tile)
{
    return &palette->brushes[palette->brush_of[tile]];
}

const struct brush *palette_brush_at(const struct palette *palette, const struct play *play,
                                     mzc_cell cell)
{
    mzc_maze_tile tile;
    cli_must(mzc_maze_game_view(play->game, cell, play->view_flags, &tile));
    return palette_brush(palette, tile);
}

void palette_tell_goal(const struct palette *palette, FILE *stream)
{
    fprintf(stream, "You are %s. Reach %s to win.", palette_brush(palette, MZC_TILE_PLAYER)->glyph,
            palette_brush(palette, MZC_TILE_EXIT)->glyph);
}
