#include "palette.h"

#include "common/cli.h"
#include "common/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

/* These are in the order of the legend. A glyph here stands in for one that cannot be shown. */
static const struct style default_styles[] = {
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
        if (palette->styles[i].glyph[0] == glyph)
            return true;
    return false;
}

static void use_stand_in(struct palette *palette, const struct style *defaults)
{
    char glyph = defaults->glyph[0];
    for (char spare = '1'; is_taken(palette, glyph); spare++)
        glyph = spare;
    struct style *style = &palette->styles[palette->style_of[defaults->tile]];
    snprintf(style->glyph, sizeof style->glyph, "%c", glyph);
}

static int width_of(const struct style *style)
{
    return terminal_string_width(style->glyph);
}

static void pad_cells(struct palette *palette, bool aligned)
{
    struct style *end = palette->styles + palette->count;
    for (const struct style *style = palette->styles; aligned && style < end; style++)
        if (width_of(style) > palette->cell_width)
            palette->cell_width = width_of(style);
    for (struct style *style = palette->styles; style < end; style++) {
        /* A narrow wall is doubled, since a blank in it would look like a way through. */
        const char *filler = style->tile == MZC_TILE_WALL ? style->glyph : " ";
        char cell[sizeof style->cell];
        snprintf(cell, sizeof cell, "%s%s", style->glyph,
                 width_of(style) < palette->cell_width ? filler : "");
        memcpy(style->cell, cell, sizeof cell);
    }
}

struct palette palette_make(const struct play *play, unsigned flags)
{
    const mzc_maze *maze = mzc_maze_game_maze(play->game);
    const struct style *end = default_styles + COUNT_OF(default_styles);
    struct palette palette = {0};
    unsigned visible;
    cli_must(mzc_maze_legend(maze, play->view_flags, &visible));
    for (const struct style *defaults = default_styles; defaults < end; defaults++) {
        if (!(visible & (1U << defaults->tile)))
            continue;
        palette.style_of[defaults->tile] = palette.count;
        struct style *style = &palette.styles[palette.count++];
        *style = *defaults;
        snprintf(style->glyph, sizeof style->glyph, "%s", mzc_maze_glyph(maze, defaults->tile));
    }
    for (const struct style *defaults = default_styles;
         (flags & PALETTE_STAND_INS) && defaults < end; defaults++)
        if ((visible & (1U << defaults->tile)) && !can_show(mzc_maze_glyph(maze, defaults->tile)))
            use_stand_in(&palette, defaults);
    pad_cells(&palette, flags & PALETTE_ALIGNED);
    return palette;
}

const struct style *palette_style(const struct palette *palette, mzc_maze_tile tile)
{
    return &palette->styles[palette->style_of[tile]];
}

const struct style *palette_style_at(const struct palette *palette, const struct play *play,
                                     mzc_cell cell)
{
    mzc_maze_tile tile;
    cli_must(mzc_maze_game_view(play->game, cell, play->view_flags, &tile));
    return palette_style(palette, tile);
}

void palette_tell_goal(const struct palette *palette, FILE *stream)
{
    fprintf(stream, "You are %s. Reach %s to win.", palette_style(palette, MZC_TILE_PLAYER)->glyph,
            palette_style(palette, MZC_TILE_EXIT)->glyph);
}
