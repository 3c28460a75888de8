/* What is written in a room. A room can have any shape, so each label takes the free spot nearest
 * to where it would like to be. The legend tells of whatever finds none. */
#include "common/board/picture.h"

#include "common/terminal.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    TOKEN_WIDTH = sizeof "Sc:V" - 1,
    TOKENS_PER_ROW = 2,
    ROW_COST = 2,     /* a label would rather move this many columns than one row */
    WALL_COST = 4096, /* and go anywhere in the room rather than cover a wall */
};

struct spot {
    int row, x;
};

struct room {
    struct picture *picture;
    char letter;
    struct spot first, last, centre; /* the corners of a box round it, and its centre of mass */
};

static bool is_inside(const struct room *room, int row, int x)
{
    return room_of(room->picture->board, (mzc_cell){row, x / CELL_WIDTH}) == room->letter;
}

static struct room measure_room(struct picture *picture, char letter)
{
    struct room room = {picture, letter, .first = {INT_MAX, INT_MAX}};
    int cells = 0;
    for (int row = 0; row < picture->canvas.rows; row++) {
        for (int x = 0; x < picture->canvas.width; x += CELL_WIDTH) {
            if (!is_inside(&room, row, x))
                continue;
            room.first =
                (struct spot){cells++ ? room.first.row : row, x < room.first.x ? x : room.first.x};
            room.last =
                (struct spot){row, x + CELL_SIGN > room.last.x ? x + CELL_SIGN : room.last.x};
            room.centre.row += row;
            room.centre.x += x + CELL_MIDDLE;
        }
    }
    if (cells > 0)
        room.centre = (struct spot){(room.centre.row + cells / 2) / cells,
                                    (room.centre.x + cells / 2) / cells};
    return room;
}

/* ---- Finding a spot ---- */

static bool is_label(const struct glyph *glyph)
{
    return glyph && glyph->ink >= INK_FIRST_LABEL;
}

/* What it costs to write there, or INT_MAX if that cannot be done. */
static int cost_of(const struct room *room, struct spot spot, int width)
{
    const struct canvas *canvas = &room->picture->canvas;
    int cost = 0;
    for (int x = spot.x; x < spot.x + width; x++) {
        enum ink ink = canvas_at(canvas, spot.row, x)->ink;
        if (!is_inside(room, spot.row, x) || (ink != INK_FLOOR && ink != INK_WALL))
            return INT_MAX;
        if (ink == INK_WALL)
            cost = WALL_COST;
    }
    bool crowded = is_label(canvas_at(canvas, spot.row, spot.x - 1)) ||
                   is_label(canvas_at(canvas, spot.row, spot.x + width));
    return crowded ? INT_MAX : cost;
}

/* `wish` is where the label's middle would be, counted from the room's centre. */
static bool find_spot(const struct room *room, struct spot wish, int width, struct spot *out)
{
    int best = INT_MAX;
    for (int row = room->first.row; row <= room->last.row; row++) {
        for (int x = room->first.x; x + width - 1 <= room->last.x; x++) {
            int cost = cost_of(room, (struct spot){row, x}, width);
            if (cost == INT_MAX)
                continue;
            cost += ROW_COST * abs(row - room->centre.row - wish.row) +
                    abs(x + width / 2 - room->centre.x - wish.x);
            if (cost <= best) { /* of two alike, the lower: notes read best under the name */
                best = cost;
                *out = (struct spot){row, x};
            }
        }
    }
    return best < INT_MAX;
}

/* ---- Labels ---- */

static void draw_name(const struct room *room)
{
    struct picture *picture = room->picture;
    const char *name = mzc_clue_board_room_name(picture->board, room->letter);
    int width = terminal_string_width(name);
    struct spot spot;
    if (name[0] != room->letter || name[1] != '\0') {
        if (width == 0 || !find_spot(room, (struct spot){-1, 0}, width, &spot))
            return;
        canvas_write_phrase(&picture->canvas, spot.row, spot.x, INK_NAME, name);
    }
    picture->named_rooms |= 1U << (room->letter - 'A');
}

static void draw_note(const struct room *room, int row, enum ink ink, const char *text)
{
    struct spot spot;
    if (find_spot(room, (struct spot){row, 0}, (int)strlen(text), &spot))
        canvas_write(&room->picture->canvas, spot.row, spot.x, ink, text);
}

static void draw_passage(const struct room *room)
{
    char end = mzc_clue_board_passage(room->picture->board, room->letter);
    if (end)
        draw_note(room, 0, INK_PASSAGE, (char[]){'t', 'o', ' ', end, '\0'});
}

struct guest {
    int player;
    char flag;
    bool arrives;
};

static void draw_guest(const struct room *room, struct guest guest, struct spot wish)
{
    struct canvas *canvas = &room->picture->canvas;
    struct spot spot;
    if (!find_spot(room, wish, TOKEN_WIDTH + guest.arrives, &spot))
        return;
    const char *token = token_text(guest.player);
    canvas_write(canvas, spot.row, spot.x, token_ink(guest.player), token);
    canvas_write(canvas, spot.row, spot.x + (int)strlen(token), INK_FLAG,
                 (char[]){':', guest.flag, '\0'});
    if (guest.arrives)
        canvas_write(canvas, spot.row, spot.x + TOKEN_WIDTH, INK_ARRIVAL,
                     arrival_sign(room->picture));
}

static int list_guests(const struct room *room, struct guest *guests)
{
    const struct picture *picture = room->picture;
    int count = 0;
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++) {
        if (picture->before[player].room == room->letter)
            guests[count++] = (struct guest){player, picture->before[player].flag, false};
        if (picture->after[player].room == room->letter && shows_arrival(picture, player))
            guests[count++] = (struct guest){player, picture->after[player].flag, true};
    }
    return count;
}

static void draw_guests(const struct room *room)
{
    struct guest guests[2 * MZC_CLUE_PLAYERS];
    int count = list_guests(room, guests);
    for (int i = 0; i < count; i++) {
        int shift = i % TOKENS_PER_ROW ? TOKEN_WIDTH - 1 : i + 1 < count ? 1 - TOKEN_WIDTH : 0;
        draw_guest(room, guests[i], (struct spot){1 + i / TOKENS_PER_ROW, shift});
    }
}

static bool is_in_reach(const struct room *room)
{
    const struct place_list *reach = &room->picture->reach;
    for (size_t i = 0; i < reach->count; i++)
        if (reach->places[i].room == room->letter)
            return true;
    return false;
}

/* Even the smallest room has space for this, beside its letter. */
static void sign_letters(const struct room *room)
{
    struct canvas *canvas = &room->picture->canvas;
    for (int row = room->first.row; row <= room->last.row; row++)
        for (int x = room->first.x; x <= room->last.x; x++)
            if (is_inside(room, row, x) && canvas_at(canvas, row, x)->ink == INK_LETTER)
                canvas_write(canvas, row, x + 1, INK_REACH, REACH_SIGN);
}

/* Where space is short, tokens matter more than the name. Elsewhere the name goes first, because
 * it is the widest and has the fewest spots to choose from. */
static bool is_cramped(const struct room *room)
{
    enum { ROWS_FOR_ALL = 5 };
    return room->last.row - room->first.row + 1 < ROWS_FOR_ALL;
}

static void draw_room_labels(const struct room *room)
{
    if (is_in_reach(room))
        sign_letters(room);
    if (is_cramped(room)) {
        draw_guests(room);
        draw_name(room);
    } else {
        draw_name(room);
        draw_guests(room);
    }
    draw_passage(room);
    if (is_in_reach(room) && !is_cramped(room))
        draw_note(room, 1, INK_REACH, " " REACH_SIGN " " REACH_SIGN " " REACH_SIGN " ");
}

void draw_labels(struct picture *picture)
{
    for (const char *letter = mzc_clue_board_rooms(picture->board); *letter; letter++) {
        struct room room = measure_room(picture, *letter);
        draw_room_labels(&room);
    }
}
