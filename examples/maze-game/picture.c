#include "picture.h"

#include "common/terminal.h"

struct painter {
    FILE *stream;
    bool coloured;
    const struct brush *in_hand; /* NULL for plain text */
};

static void take_up(struct painter *painter, const struct brush *brush)
{
    if (!painter->coloured || brush == painter->in_hand)
        return;
    if (brush)
        fprintf(painter->stream, "\033[0;%d;3%dm", (int)brush->weight, (int)brush->hue);
    else
        fputs("\033[0;0m", painter->stream);
    painter->in_hand = brush;
}

static void paint(struct painter *painter, const struct brush *brush)
{
    take_up(painter, brush);
    fputs(brush->cell, painter->stream);
}

void picture_print(FILE *stream, const struct palette *palette, const struct play *play)
{
    const mzc_maze *maze = mzc_maze_game_maze(play->game);
    int rows = mzc_maze_rows(maze), cols = mzc_maze_cols(maze);
    struct painter painter = {stream, terminal_has_colour(stream), NULL};
    for (int row = 0; row < rows && !ferror(stream); row++) {
        for (int col = 0; col < cols; col++)
            paint(&painter, palette_brush_at(palette, play, (mzc_cell){row, col}));
        take_up(&painter, NULL);
        fputc('\n', stream);
    }
}

void picture_print_legend(FILE *stream, const struct palette *palette)
{
    struct painter painter = {stream, terminal_has_colour(stream), NULL};
    for (size_t i = 0; i < palette->count; i++) {
        fputs("  '", stream);
        paint(&painter, &palette->brushes[i]);
        take_up(&painter, NULL);
        fprintf(stream, "'  %s\n", palette->brushes[i].meaning);
    }
}
