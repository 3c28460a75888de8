#include "picture.h"

#include "common/cli.h"
#include "common/terminal.h"

#include <string.h>
#include <unistd.h>

/* In the order of the legend. A colour is the parameters of an ANSI escape sequence. */
static const struct look {
    mzc_maze_tile tile;
    const char *colour, *meaning;
} looks[] = {
    {MZC_TILE_PLAYER, "1;36", "you"},
    {MZC_TILE_EXIT, "1;32", "an exit: reach one to win"},
    {MZC_TILE_WALL, "2", "a wall"},
    {MZC_TILE_FLOOR, "2", "floor"},
    {MZC_TILE_TRAIL, "36", "your trail"},
    {MZC_TILE_GOLD, "1;33", "gold"},
    {MZC_TILE_WARP1, "35", "a warp that works once"},
    {MZC_TILE_WARP2, "1;35", "a warp that always works"},
};

enum { TILE_COUNT = MZC_TILE_PLAYER + 1 };

struct painter {
    FILE *stream;
    unsigned visible; /* the set of tiles that can be seen */
    int cell_width;   /* 0 where cells are not aligned */
    const char *colour_now;
    struct brush {
        const char *glyph;
        const char *colour; /* NULL for none */
        int width;
    } brushes[TILE_COUNT];
};

static bool is_visible(const struct painter *painter, mzc_maze_tile tile)
{
    return painter->visible & (1U << tile);
}

static struct painter make_painter(FILE *stream, const struct play *play)
{
    const mzc_maze *maze = mzc_maze_game_maze(play->game);
    bool aligned = isatty(fileno(stream)), coloured = terminal_has_colour(stream);
    struct painter painter = {.stream = stream};
    cli_must(mzc_maze_legend(maze, play->view_flags, &painter.visible));
    for (const struct look *look = looks; look < looks + COUNT_OF(looks); look++) {
        const char *glyph = mzc_maze_glyph(maze, look->tile);
        int width = terminal_width(glyph, strlen(glyph));
        painter.brushes[look->tile] = (struct brush){glyph, coloured ? look->colour : NULL, width};
        if (aligned && is_visible(&painter, look->tile) && width > painter.cell_width)
            painter.cell_width = width;
    }
    return painter;
}

static void set_colour(struct painter *painter, const char *colour)
{
    if (colour != painter->colour_now)
        fprintf(painter->stream, "\033[0;%sm", colour ? colour : "0");
    painter->colour_now = colour;
}

static void paint(struct painter *painter, mzc_maze_tile tile)
{
    const struct brush *brush = &painter->brushes[tile];
    set_colour(painter, brush->colour);
    fputs(brush->glyph, painter->stream);
    /* A narrow wall is doubled, since a blank in it would look like a way through. */
    const char *filler = tile == MZC_TILE_WALL && brush->width == 1 ? brush->glyph : " ";
    for (int width = brush->width; width < painter->cell_width; width++)
        fputs(filler, painter->stream);
}

void picture_print(FILE *stream, const struct play *play)
{
    const mzc_maze *maze = mzc_maze_game_maze(play->game);
    int rows = mzc_maze_rows(maze), cols = mzc_maze_cols(maze);
    struct painter painter = make_painter(stream, play);
    for (int row = 0; row < rows && !ferror(stream); row++) {
        for (int col = 0; col < cols; col++) {
            mzc_maze_tile tile;
            cli_must(mzc_maze_game_view(play->game, (mzc_cell){row, col}, play->view_flags, &tile));
            paint(&painter, tile);
        }
        set_colour(&painter, NULL);
        fputc('\n', stream);
    }
}

void picture_print_legend(FILE *stream, const struct play *play)
{
    struct painter painter = make_painter(stream, play);
    for (const struct look *look = looks; look < looks + COUNT_OF(looks); look++) {
        if (!is_visible(&painter, look->tile))
            continue;
        fputs("  '", stream);
        paint(&painter, look->tile);
        set_colour(&painter, NULL);
        fprintf(stream, "'  %s\n", look->meaning);
    }
}
