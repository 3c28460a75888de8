/* The picture of a Clue board. */
#include "export/svg/board.h"

#include <mazeclue/export.h>

#include <stdio.h>

#define CORRIDOR_STYLE "fill=\"#fff\" stroke=\"#cfc8b8\" stroke-width=\"1\""
#define START_SHAPE "x=\"-13\" y=\"-13\" width=\"26\" height=\"26\" rx=\"4\" stroke=\"" INK "\""

enum { MARGIN = 48, CAPTION_SIZE = 18, RULER_SIZE = 15, CELL_PIXELS = 28, QUARTER_TURN = 90 };

static const struct {
    const char *fill, *text;
} player_colours[MZC_CLUE_PLAYERS] = {
    {"#d62839", "#fff"}, {"#eab516", INK},    {"#fff", INK},
    {"#24863d", "#fff"}, {"#1f6fd6", "#fff"}, {"#863a9e", "#fff"},
};

static const struct symbol start_symbol = {"start", "start square",
                                           "<rect " START_SHAPE " fill=\"#c4c8cf\"/>"};

/* This door leads north. It is turned to its side of the cell, and centred on the wall there. */
static const struct symbol door_symbol = {
    "door", "door",
    "<path d=\"M-15-3h30v6h-30z\" fill=\"#fff\"/><path d=\"M-10 4 0-8 10 4z\" fill=\"#c2621b\"/>"
    "<path d=\"M-16-5v10M16-5v10\" stroke=\"" INK "\" stroke-width=\"3\"/>"};

static const struct symbol stairs_symbol = {
    "stairs", "secret passage", "<path d=\"M-15 13v-9h10v-9h10v-9h10v27z\" fill=\"#6b4a2b\"/>"};

static const struct symbol mark_symbol = {"mark", "marked place", MARK_SHAPES};

/* A token bears the first two letters of its name, for those who cannot tell the colours apart. */
void mzi_svg_add_token(struct scene *scene, const mzc_clue_state *state, int player, bool after)
{
    struct token *token = &scene->tokens[scene->token_count++];
    const char *name = mzc_clue_player_name(player);
    snprintf(token->id, sizeof token->id, "%s%s", name, after ? "-after" : "");
    snprintf(token->caption, sizeof token->caption, "%s%s", name, after ? " afterwards" : "");
    snprintf(token->shapes, sizeof token->shapes,
             "<circle r=\"17\" fill=\"%s\" stroke=\"" INK "\" stroke-width=\"2\"%s/><text y=\"5\" "
             "font-size=\"15\" font-weight=\"bold\" text-anchor=\"middle\" fill=\"%s\">%.2s</text>",
             player_colours[player].fill,
             after ? " fill-opacity=\"0.35\" stroke-dasharray=\"5 4\"" : "",
             after ? INK : player_colours[player].text, name);
    token->symbol = (struct symbol){token->id, token->caption, token->shapes};
    mzc_clue_state_get(state, player, &token->place);
}

static bool is_walkable(const mzc_clue_board *board, mzc_cell cell)
{
    mzc_clue_square square = square_at(board, cell);
    return square != MZC_CLUE_SQUARE_OFF && square != MZC_CLUE_SQUARE_ROOM;
}

static bool has_place(const mzc_clue_board *board, mzc_clue_place place)
{
    return place.room ? mzc_clue_board_room_name(board, place.room) != NULL
                      : is_walkable(board, place.cell);
}

bool mzi_svg_marks_are_on_board(const struct scene *scene)
{
    for (size_t i = 0; i < scene->mark_count; i++)
        if (!scene->marks || !has_place(scene->board, scene->marks[i]))
            return false;
    return true;
}

static void draw_number(struct buffer *svg, int number, int x, int y)
{
    mzi_buffer_printf(svg, "<text x=\"%d\" y=\"%d\">%d</text>\n", x, baseline(y, RULER_SIZE),
                      number);
}

static void draw_rulers(struct buffer *svg, const mzc_clue_board *board)
{
    mzi_buffer_printf(
        svg, "<g class=\"rulers\" font-size=\"%d\" text-anchor=\"middle\" fill=\"#6b7280\">\n",
        RULER_SIZE);
    for (int col = 0; col < mzc_clue_board_cols(board); col++)
        draw_number(svg, col, col * CELL + HALF_CELL, -HALF_CELL);
    for (int row = 0; row < mzc_clue_board_rows(board); row++)
        draw_number(svg, row, -HALF_CELL, row * CELL + HALF_CELL);
    mzi_buffer_add_string(svg, "</g>\n");
}

/* The corridors are drawn on a dark background, which shows in the cells that are off the board. */
static void draw_corridors(struct buffer *svg, const mzc_clue_board *board)
{
    mzi_buffer_printf(svg, "<rect width=\"%d\" height=\"%d\" fill=\"#66758c\"/>\n",
                      mzc_clue_board_cols(board) * CELL, mzc_clue_board_rows(board) * CELL);
    mzi_buffer_add_string(svg, "<path class=\"corridors\" " CORRIDOR_STYLE " d=\"");
    for (mzc_cell cell = {0, 0}; cell.row < mzc_clue_board_rows(board); cell.row++)
        for (cell.col = 0; cell.col < mzc_clue_board_cols(board); cell.col++)
            if (is_walkable(board, cell))
                mzi_buffer_printf(svg, "M%d %dh%dv%dh%dz", cell.col * CELL, cell.row * CELL, CELL,
                                  CELL, -CELL);
    mzi_buffer_add_string(svg, "\"/>\n");
}

static void draw_starts(struct buffer *svg, const mzc_clue_board *board)
{
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++) {
        mzc_cell cell;
        mzc_clue_board_start(board, player, &cell);
        struct point centre = centre_of(cell);
        mzi_buffer_printf(svg,
                          "<rect class=\"start\" transform=\"translate(%d %d)\" " START_SHAPE
                          " fill=\"%s\" fill-opacity=\"0.6\"/>\n",
                          centre.x, centre.y, player_colours[player].fill);
    }
}

static void draw_room(struct buffer *svg, const struct scene *scene, char letter)
{
    struct room room = {.board = scene->board, .letter = letter, .stairs = &stairs_symbol};
    for (size_t i = 0; i < scene->mark_count; i++)
        room.marked = room.marked || scene->marks[i].room == letter;
    for (size_t i = 0; i < scene->token_count; i++)
        if (scene->tokens[i].place.room == letter)
            room.tokens[room.token_count++] = &scene->tokens[i].symbol;
    mzi_svg_draw_room(svg, &room);
}

static void draw_if_door(struct buffer *svg, const mzc_clue_board *board, mzc_cell cell)
{
    mzc_direction side;
    if (mzc_clue_board_door_side(board, cell, &side) != MZC_OK)
        return;
    struct point centre = centre_of(cell);
    mzi_buffer_printf(svg, "<g transform=\"translate(%d %d) rotate(%d)\">", centre.x, centre.y,
                      (int)side * QUARTER_TURN);
    mzi_svg_place(svg, &door_symbol, (struct point){0, -HALF_CELL}, CELL);
    mzi_buffer_add_string(svg, "</g>\n");
}

static void draw_doors(struct buffer *svg, const mzc_clue_board *board)
{
    for (mzc_cell cell = {0, 0}; cell.row < mzc_clue_board_rows(board); cell.row++)
        for (cell.col = 0; cell.col < mzc_clue_board_cols(board); cell.col++)
            draw_if_door(svg, board, cell);
}

static void draw_if_on_cell(struct buffer *svg, const struct scene *scene,
                            const struct symbol *symbol, mzc_clue_place place)
{
    mzc_clue_square square;
    if (!place.room && mzc_clue_board_square_at(scene->board, place.cell, &square) == MZC_OK)
        mzi_svg_place(svg, symbol, centre_of(place.cell), CELL);
}

void mzi_svg_draw_board(struct buffer *svg, const struct scene *scene)
{
    draw_rulers(svg, scene->board);
    draw_corridors(svg, scene->board);
    for (size_t i = 0; i < scene->mark_count; i++)
        draw_if_on_cell(svg, scene, scene->mark_symbol, scene->marks[i]);
    draw_starts(svg, scene->board);
    for (const char *letter = mzc_clue_board_rooms(scene->board); *letter; letter++)
        draw_room(svg, scene, *letter);
    draw_doors(svg, scene->board);
}

void mzi_svg_draw_tokens(struct buffer *svg, const struct scene *scene)
{
    for (size_t i = 0; i < scene->token_count; i++)
        draw_if_on_cell(svg, scene, &scene->tokens[i].symbol, scene->tokens[i].place);
}

static bool has_passage(const mzc_clue_board *board)
{
    for (const char *letter = mzc_clue_board_rooms(board); *letter; letter++)
        if (mzc_clue_board_passage(board, *letter))
            return true;
    return false;
}

struct page mzi_svg_board_page(const struct scene *scene)
{
    struct page page = {
        .title = "A Clue board",
        .rows = mzc_clue_board_rows(scene->board),
        .cols = mzc_clue_board_cols(scene->board),
        .margin = MARGIN,
        .caption_size = CAPTION_SIZE,
        .cell_pixels = CELL_PIXELS,
    };
    for (size_t i = 0; i < scene->token_count; i++)
        add_to_legend(&page, &scene->tokens[i].symbol);
    add_to_legend(&page, &start_symbol);
    add_to_legend(&page, &door_symbol);
    if (has_passage(scene->board))
        add_to_legend(&page, &stairs_symbol);
    if (scene->mark_count > 0)
        add_to_legend(&page, scene->mark_symbol);
    return page;
}

mzc_status mzc_clue_board_export_svg(const mzc_clue_board *board, const mzc_clue_state *state,
                                     const mzc_clue_place *marked, size_t count, char **out)
{
    CLEAR_RESULT(out, NULL);
    struct scene scene = {
        .board = board, .marks = marked, .mark_count = count, .mark_symbol = &mark_symbol};
    if (!board || !out || !mzi_svg_marks_are_on_board(&scene))
        return MZC_ERR_ARGUMENT;
    for (int player = 0; state && player < MZC_CLUE_PLAYERS; player++) {
        mzi_svg_add_token(&scene, state, player, false);
        if (!has_place(board, scene.tokens[player].place))
            return MZC_ERR_ARGUMENT;
    }
    struct buffer svg = {0};
    struct page page = mzi_svg_board_page(&scene);
    mzi_svg_begin(&svg, &page);
    mzi_svg_draw_board(&svg, &scene);
    mzi_svg_draw_tokens(&svg, &scene);
    return mzi_svg_finish(&svg, out);
}
