/* The picture of a Clue board. */
#include "export/svg/label.h"
#include "export/svg/room.h"

#include <mazeclue/export.h>

#define CORRIDOR_STYLE "fill=\"#fff\" stroke=\"#cfc8b8\" stroke-width=\"1\""

/* The initials tell tokens apart where their colours do not. */
#define TOKEN(colour, ink, initials)                                                               \
    "<circle r=\"17\" fill=\"" colour "\" stroke=\"" INK "\" stroke-width=\"2\"/>"                 \
    "<text y=\"5\" font-size=\"15\" font-weight=\"bold\" text-anchor=\"middle\" fill=\"" ink       \
    "\">" initials "</text>"
#define START_SHAPE "x=\"-13\" y=\"-13\" width=\"26\" height=\"26\" rx=\"4\" stroke=\"" INK "\""
#define PLAYER(name, colour, ink, initials)                                                        \
    {                                                                                              \
        {name, name, TOKEN(colour, ink, initials)}, colour                                         \
    }

enum { MARGIN = 48, CAPTION_SIZE = 18, RULER_SIZE = 15, CELL_PIXELS = 28, QUARTER_TURN = 90 };

static const struct {
    struct symbol token;
    const char *colour;
} players[MZC_CLUE_PLAYERS] = {
    PLAYER("Scarlet", "#d62839", "#fff", "Sc"), PLAYER("Mustard", "#eab516", INK, "Mu"),
    PLAYER("White", "#fff", INK, "Wh"),         PLAYER("Green", "#24863d", "#fff", "Gr"),
    PLAYER("Peacock", "#1f6fd6", "#fff", "Pe"), PLAYER("Plum", "#863a9e", "#fff", "Pl"),
};

static const struct symbol start_symbol = {"start", "start square",
                                           "<rect " START_SHAPE " fill=\"#c4c8cf\"/>"};

/* It lies on the wall, and leads north. */
static const struct symbol door_symbol = {
    "door", "door",
    "<path d=\"M-15-3h30v6h-30z\" fill=\"#fff\"/><path d=\"M-10 4 0-8 10 4z\" fill=\"#c2621b\"/>"
    "<path d=\"M-16-5v10M16-5v10\" stroke=\"" INK "\" stroke-width=\"3\"/>"};

static const struct symbol stairs_symbol = {
    "stairs", "secret passage", "<path d=\"M-15 13v-9h10v-9h10v-9h10v27z\" fill=\"#6b4a2b\"/>"};

static const struct symbol mark_symbol = {"mark", "marked place",
                                          "<path d=\"M-19-19h38v38h-38z\" fill=\"" MARK_FILL
                                          "\"/><circle r=\"6\" fill=\"" MARK_INK "\"/>"};

struct scene {
    const mzc_clue_board *board;
    mzc_clue_place tokens[MZC_CLUE_PLAYERS];
    size_t token_count; /* all or none */
    const mzc_clue_place *marks;
    size_t mark_count;
};

static bool is_walkable(const mzc_clue_board *board, mzc_cell cell)
{
    mzc_clue_square square = square_at(board, cell);
    return square != MZC_CLUE_SQUARE_OFF && square != MZC_CLUE_SQUARE_ROOM;
}

static bool has_places(const mzc_clue_board *board, const mzc_clue_place *places, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (places[i].room ? !mzc_clue_board_room_name(board, places[i].room)
                           : !is_walkable(board, places[i].cell))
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

/* They lie on a dark ground, which is left to show wherever the grid is off the board. */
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
                          centre.x, centre.y, players[player].colour);
    }
}

static void draw_room(struct buffer *svg, const struct scene *scene, char letter)
{
    struct room room = {.board = scene->board, .letter = letter, .stairs = &stairs_symbol};
    for (size_t i = 0; i < scene->mark_count; i++)
        room.marked = room.marked || scene->marks[i].room == letter;
    for (size_t i = 0; i < scene->token_count; i++)
        if (scene->tokens[i].room == letter)
            room.tokens[room.token_count++] = &players[i].token;
    mzi_svg_draw_room(svg, &room);
}

/* A door cell in a corner touches its room twice, but is one door. It goes on a side that can be
 * walked straight up to, if there is one. */
static int door_side(const mzc_clue_board *board, mzc_cell cell)
{
    static const int opposite[] = {MZC_SOUTH, MZC_WEST, MZC_NORTH, MZC_EAST};
    int found = MZC_NORTH;
    for (int side = MZC_NORTH; side <= MZC_WEST; side++)
        if (is_in_room(board, next_to(cell, side), mzc_clue_board_room_at(board, cell))) {
            found = side;
            if (is_walkable(board, next_to(cell, opposite[side])))
                break;
        }
    return found;
}

static void draw_door(struct buffer *svg, const mzc_clue_board *board, mzc_cell cell)
{
    struct point centre = centre_of(cell);
    mzi_buffer_printf(svg, "<g transform=\"translate(%d %d) rotate(%d)\">", centre.x, centre.y,
                      door_side(board, cell) * QUARTER_TURN);
    mzi_svg_place(svg, &door_symbol, (struct point){0, -HALF_CELL}, CELL);
    mzi_buffer_add_string(svg, "</g>\n");
}

static void draw_doors(struct buffer *svg, const mzc_clue_board *board)
{
    for (mzc_cell cell = {0, 0}; cell.row < mzc_clue_board_rows(board); cell.row++)
        for (cell.col = 0; cell.col < mzc_clue_board_cols(board); cell.col++)
            if (square_at(board, cell) == MZC_CLUE_SQUARE_DOOR)
                draw_door(svg, board, cell);
}

static void draw_if_on_cell(struct buffer *svg, const struct symbol *symbol, mzc_clue_place place)
{
    if (!place.room)
        mzi_svg_place(svg, symbol, centre_of(place.cell), CELL);
}

static void draw_scene(struct buffer *svg, const struct scene *scene)
{
    draw_rulers(svg, scene->board);
    draw_corridors(svg, scene->board);
    for (size_t i = 0; i < scene->mark_count; i++)
        draw_if_on_cell(svg, &mark_symbol, scene->marks[i]);
    draw_starts(svg, scene->board);
    for (const char *letter = mzc_clue_board_rooms(scene->board); *letter; letter++)
        draw_room(svg, scene, *letter);
    draw_doors(svg, scene->board);
    for (size_t i = 0; i < scene->token_count; i++)
        draw_if_on_cell(svg, &players[i].token, scene->tokens[i]);
}

static bool has_passage(const mzc_clue_board *board)
{
    for (const char *letter = mzc_clue_board_rooms(board); *letter; letter++)
        if (mzc_clue_board_passage(board, *letter))
            return true;
    return false;
}

static struct page plan_page(const struct scene *scene)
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
        add_to_legend(&page, &players[i].token);
    add_to_legend(&page, &start_symbol);
    add_to_legend(&page, &door_symbol);
    if (has_passage(scene->board))
        add_to_legend(&page, &stairs_symbol);
    if (scene->mark_count > 0)
        add_to_legend(&page, &mark_symbol);
    return page;
}

mzc_status mzc_clue_board_export_svg(const mzc_clue_board *board, const mzc_clue_state *state,
                                     const mzc_clue_place *marked, size_t count, char **out)
{
    CLEAR_RESULT(out, NULL);
    if (!board || !out || (!marked && count > 0))
        return MZC_ERR_ARGUMENT;
    struct scene scene = {.board = board, .marks = marked, .mark_count = count};
    for (int player = 0; state && player < MZC_CLUE_PLAYERS; player++)
        mzc_clue_state_get(state, player, &scene.tokens[scene.token_count++]);
    if (!has_places(board, scene.tokens, scene.token_count) || !has_places(board, marked, count))
        return MZC_ERR_ARGUMENT;
    struct buffer svg = {0};
    struct page page = plan_page(&scene);
    mzi_svg_begin(&svg, &page);
    draw_scene(&svg, &scene);
    return mzi_svg_finish(&svg, out);
}
