#include "export/svg/room.h"

#include "export/svg/label.h"

#define ROOM_FILL "#ead9bd"

enum {
    PADDING = 7,
    NAME_SIZE = 24,
    NAME_HEIGHT = 60,
    PASSAGE_SIZE = 16,
    PASSAGE_HEIGHT = 32,
    MIN_PASSAGE_WIDTH = 2 * CELL, /* A narrower room has space only for the stairs. */
};

static bool has_cell(const struct room *room, int row, int col)
{
    mzc_cell cell = {row, col};
    return square_at(room->board, cell) == MZC_CLUE_SQUARE_ROOM &&
           mzc_clue_board_room_at(room->board, cell) == room->letter;
}

static int run_from(const struct room *room, int row, int col)
{
    int length = 0;
    while (has_cell(room, row, col + length))
        length++;
    return length;
}

static void draw_floor(struct buffer *svg, const struct room *room)
{
    mzi_buffer_printf(svg, "<path fill=\"%s\" d=\"", room->marked ? MARK_FILL : ROOM_FILL);
    for (int row = 0; row < mzc_clue_board_rows(room->board); row++)
        for (int col = 0; col < mzc_clue_board_cols(room->board); col++) {
            int length = run_from(room, row, col);
            if (length > 0)
                mzi_buffer_printf(svg, "M%d %dh%dv%dh%dz", col * CELL, row * CELL, length * CELL,
                                  CELL, -length * CELL);
            col += length;
        }
    mzi_buffer_add_string(svg, "\"/>\n");
}

/* A wall stands wherever the room is on just one side of a line of the grid. */
static void draw_walls(struct buffer *svg, const struct room *room)
{
    mzi_buffer_printf(svg, "<path stroke=\"%s\" stroke-width=\"4\" stroke-linecap=\"square\" d=\"",
                      room->marked ? MARK_INK : INK);
    for (int row = 0; row <= mzc_clue_board_rows(room->board); row++)
        for (int col = 0; col <= mzc_clue_board_cols(room->board); col++) {
            if (has_cell(room, row, col) != has_cell(room, row - 1, col))
                mzi_buffer_printf(svg, "M%d %dh%d", col * CELL, row * CELL, CELL);
            if (has_cell(room, row, col) != has_cell(room, row, col - 1))
                mzi_buffer_printf(svg, "M%d %dv%d", col * CELL, row * CELL, CELL);
        }
    mzi_buffer_add_string(svg, "\"/>\n");
}

/* Replaces `best` by any larger rectangle of the room that has its top left corner in a cell. */
static void try_corner(const struct room *room, int row, int col, struct box *best)
{
    int cols = mzc_clue_board_cols(room->board);
    for (int rows = 1; cols > 0; rows++) {
        cols = smaller(cols, run_from(room, row + rows - 1, col));
        struct box box = {col * CELL, row * CELL, cols * CELL, rows * CELL};
        if (box.width * box.height > best->width * best->height)
            *best = box;
    }
}

/* A room can have any shape, even a ring, so its contents go in its largest rectangle. */
static struct box largest_rectangle(const struct room *room)
{
    struct box best = {0};
    for (int row = 0; row < mzc_clue_board_rows(room->board); row++)
        for (int col = 0; col < mzc_clue_board_cols(room->board); col++)
            try_corner(room, row, col, &best);
    return (struct box){best.x + PADDING, best.y + PADDING, best.width - 2 * PADDING,
                        best.height - 2 * PADDING};
}

static int divide_up(int a, int b)
{
    return (a + b - 1) / b;
}

static int token_size(int count, int per_line, struct box box)
{
    return smaller(CELL, smaller(box.width / per_line, box.height / divide_up(count, per_line)));
}

/* Gives the number of tokens to a line at which they are largest. A tie goes to fewer lines. */
static int tokens_per_line(int count, struct box box)
{
    int best = count;
    for (int lines = 2; lines <= count; lines++)
        if (token_size(count, divide_up(count, lines), box) > token_size(count, best, box))
            best = divide_up(count, lines);
    return best;
}

static void draw_tokens(struct buffer *svg, const struct room *room, struct box box)
{
    int count = room->token_count;
    int per_line = tokens_per_line(count, box);
    int size = token_size(count, per_line, box);
    int top = box.y + (box.height - divide_up(count, per_line) * size) / 2;
    for (int i = 0; i < count; i++) {
        int line = i / per_line;
        int left = box.x + (box.width - smaller(per_line, count - line * per_line) * size) / 2;
        struct point centre = {left + i % per_line * size + size / 2, top + line * size + size / 2};
        mzi_svg_place(svg, room->tokens[i], centre, size);
    }
}

/* Draws stairs, and the name of the room that they lead to. */
static void draw_passage(struct buffer *svg, const struct room *room, const char *to,
                         struct box box)
{
    int icon = smaller(box.height, box.width);
    int width = box.width < MIN_PASSAGE_WIDTH
                    ? 0
                    : smaller(mzi_svg_text_width(to, PASSAGE_SIZE), box.width - icon);
    int left = box.x + (box.width - icon - width) / 2;
    mzi_buffer_add_string(svg, "<g class=\"passage\" fill=\"#6b4a2b\"><title>Secret passage to ");
    mzi_svg_add_text(svg, to);
    mzi_buffer_add_string(svg, "</title>\n");
    mzi_svg_place(svg, room->stairs, (struct point){left + icon / 2, box.y + box.height / 2}, icon);
    if (width > 0)
        mzi_svg_draw_label(svg, to, (struct box){left + icon, box.y, width, box.height},
                           PASSAGE_SIZE);
    mzi_buffer_add_string(svg, "</g>\n");
}

/* Stacks the name, the passage and the tokens in the middle, shrunk alike if space is short. */
static void draw_contents(struct buffer *svg, const struct room *room)
{
    const char *name = mzc_clue_board_room_name(room->board, room->letter);
    const char *to =
        mzc_clue_board_room_name(room->board, mzc_clue_board_passage(room->board, room->letter));
    struct box space = largest_rectangle(room);
    int passage = to ? PASSAGE_HEIGHT : 0;
    int tokens = CELL * divide_up(room->token_count, larger(1, space.width / CELL));
    /* A narrow room gives its name all the spare height, so that it can be set vertically. */
    int title =
        space.width < CELL ? larger(NAME_HEIGHT, space.height - passage - tokens) : NAME_HEIGHT;
    int wanted = title + passage + tokens;
    int height = smaller(wanted, space.height);

    struct box box = {space.x, space.y + (space.height - height) / 2, space.width,
                      title * height / wanted};
    mzi_svg_draw_label(svg, name, box, NAME_SIZE);
    box = (struct box){box.x, box.y + box.height, box.width, passage * height / wanted};
    if (to)
        draw_passage(svg, room, to, box);
    box = (struct box){box.x, box.y + box.height, box.width, tokens * height / wanted};
    if (room->token_count > 0)
        draw_tokens(svg, room, box);
}

void mzi_svg_draw_room(struct buffer *svg, const struct room *room)
{
    mzi_buffer_printf(svg, "<g class=\"room%s\"><title>", room->marked ? " marked" : "");
    mzi_svg_add_text(svg, mzc_clue_board_room_name(room->board, room->letter));
    mzi_buffer_add_string(svg, "</title>\n");
    draw_floor(svg, room);
    draw_walls(svg, room);
    draw_contents(svg, room);
    mzi_buffer_add_string(svg, "</g>\n");
}
