#include "scene.h"

#include "draw.h"

#include "common/cli.h"

#include <curses.h>
#include <stdlib.h>

#define KEY_REMINDER "Arrows move   ? help   g legend   ! hint   q quit"

enum { STATUS_ROWS = 1, ROOMY_WINDOW_ROWS = 10 };

/* The cells in view along one axis. */
struct span {
    int first, count, total;
};

static int clamp(int value, int least, int most)
{
    if (value > most)
        value = most;
    return value < least ? least : value;
}

/* The view stays still until the player is in its outer third. */
static struct span follow(int first, int player, int room, int total)
{
    int count = clamp(room, 1, total), margin = count / 3;
    first = clamp(first, player + margin + 1 - count, player - margin);
    return (struct span){clamp(first, 0, total - count), count, total};
}

static char mark_if(bool more, char mark)
{
    return (char)(more ? mark : ' ');
}

static void draw_status(const struct scene *scene, struct span rows, struct span cols)
{
    struct text text;
    text_begin(&text);
    play_tell_score(scene->play, text.stream);
    char *score = text_end(&text);
    char more[] = {mark_if(cols.first > 0, '<'), mark_if(rows.first > 0, '^'),
                   mark_if(rows.first + rows.count < rows.total, 'v'),
                   mark_if(cols.first + cols.count < cols.total, '>'), '\0'};
    draw_bar(0, score, more);
    free(score);
}

static void draw_maze(const struct scene *scene, int top, struct span rows, struct span cols)
{
    int width = scene->palette->cell_width, left = (COLS - cols.count * width) / 2;
    for (int row = 0; row < rows.count; row++)
        for (int col = 0; col < cols.count; col++) {
            mzc_cell cell = {rows.first + row, cols.first + col};
            draw_cell(top + row, left + col * width,
                      palette_brush_at(scene->palette, scene->play, cell));
        }
}

/* Where not all of it fits, the end is kept: that is what matters most. */
static void draw_news(const char *news, int top, int bottom)
{
    int spare = bottom - top - draw_text_height(news);
    struct frame frame = {top, bottom - top, clamp(spare, spare < 0 ? spare : 0, 1), FRAME_CENTRED};
    attrset(A_BOLD);
    draw_text(&frame, news);
    attrset(A_NORMAL);
}

/* Returns the row below those that it leaves free. */
static int draw_key_reminder(void)
{
    if (LINES < ROOMY_WINDOW_ROWS)
        return LINES;
    struct frame frame = {LINES - 1, 1, 0, FRAME_CENTRED};
    attrset(A_DIM);
    draw_text(&frame, draw_text_height(KEY_REMINDER) == 1 ? KEY_REMINDER : "? help");
    attrset(A_NORMAL);
    return LINES - 1;
}

void scene_draw(struct scene *scene, const char *news)
{
    const mzc_maze *maze = mzc_maze_game_maze(scene->play->game);
    mzc_cell player;
    cli_must(mzc_maze_game_position(scene->play->game, &player));
    erase();
    int bottom = draw_key_reminder(), room = bottom - STATUS_ROWS;

    /* Some rows are kept for the news, so that the maze stays put. Long news takes more. */
    int kept = LINES < ROOMY_WINDOW_ROWS ? 1 : 2;
    int taken = clamp(draw_text_height(news), kept, room - 1);
    struct span rows = follow(scene->corner.row, player.row, room - taken, mzc_maze_rows(maze));
    struct span cols = follow(scene->corner.col, player.col, COLS / scene->palette->cell_width,
                              mzc_maze_cols(maze));
    scene->corner = (mzc_cell){rows.first, cols.first};
    int top = STATUS_ROWS + clamp((room - kept - rows.count) / 2, 0, room - taken - rows.count);

    draw_status(scene, rows, cols);
    draw_maze(scene, top, rows, cols);
    draw_news(news, top + rows.count, bottom);
    refresh();
}
