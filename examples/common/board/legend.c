/* The key under a picture. It explains only what is there, and adds what found no space. */
#include "common/board/picture.h"

#include "common/cli.h"
#include "common/terminal.h"

#include <stdarg.h>
#include <string.h>

enum { MARGIN = 3, TAB = 25, LINE_WIDTH = 80, GAP = 2, LONGEST_TEXT = 160 };

struct legend {
    const struct picture *picture;
    int column; /* 0 on a fresh line */
};

static void end_line(struct legend *legend)
{
    if (legend->column > 0)
        putchar('\n');
    legend->column = 0;
}

/* Entries begin at tab stops, so that they line up in columns. */
static void add_entry(struct legend *legend, enum ink ink, const char *sample, const char *text)
{
    int width = terminal_string_width(sample) + 1 + terminal_string_width(text);
    int start = MARGIN + (legend->column + GAP - MARGIN + TAB - 1) / TAB * TAB;
    if (start + width > LINE_WIDTH) {
        end_line(legend);
        start = MARGIN;
    }
    printf("%*s", start - legend->column, "");
    canvas_print_sample(&legend->picture->canvas, ink, sample);
    printf(" %s", text);
    legend->column = start + width;
}

PRINTF_LIKE(4, 5)
static void add_formatted(struct legend *legend, enum ink ink, const char *sample,
                          const char *format, ...)
{
    char text[LONGEST_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    add_entry(legend, ink, sample, text);
}

static void add_if_drawn(struct legend *legend, enum ink ink, const char *sample, const char *text)
{
    if (canvas_has(&legend->picture->canvas, ink))
        add_entry(legend, ink, sample, text);
}

/* ---- The move ---- */

static void add_walk(struct legend *legend)
{
    const struct picture *picture = legend->picture;
    const char *kind = "the walk";
    if (picture->verdict == MZC_CLUE_MUST_MOVE)
        kind = "a walk that was open";
    else if (picture->verdict == MZC_CLUE_BLOCKED)
        kind = "the walk that is blocked";
    else if (picture->verdict != MZC_CLUE_VALID)
        kind = "a shortest walk";
    int steps = (int)picture->walk.count - 1;
    add_formatted(legend, INK_STEP, " 1 ", "%s: %d step%s, for a roll of %d", kind, steps,
                  steps == 1 ? "" : "s", picture->roll);
    add_if_drawn(legend, INK_OVERRUN, "+1 ", "beyond the roll");
}

static void add_reach(struct legend *legend)
{
    const struct picture *picture = legend->picture;
    const char *mover = mzc_clue_player_name(picture->player);
    if (picture->reach.count == 0)
        add_formatted(legend, INK_REACH, " " REACH_SIGN " ", "nowhere: %s must roll", mover);
    else if (picture->roll == 0)
        add_formatted(legend, INK_REACH, " " REACH_SIGN " ", "where %s can end without rolling",
                      mover);
    else
        add_formatted(legend, INK_REACH, " " REACH_SIGN " ", "where %s can end with a roll of %d",
                      mover, picture->roll);
}

static void add_move(struct legend *legend)
{
    const struct picture *picture = legend->picture;
    if (picture->walk.count > 0)
        add_walk(legend);
    if (picture->shows_reach)
        add_reach(legend);
    add_if_drawn(legend, INK_BLOCKER, BLOCKER_SIGN,
                 picture->verdict == MZC_CLUE_BLOCKED ? "in the way" : "another token is here too");
    add_if_drawn(legend, INK_ARRIVAL, arrival_sign(picture), "after the move");
}

/* ---- Tokens and the board ---- */

static void add_token(struct legend *legend, int player)
{
    mzc_clue_place before = legend->picture->before[player], after = legend->picture->after[player];
    char *from, *to;
    cli_must(mzc_clue_place_format(before, &from));
    cli_must(mzc_clue_place_format(after, &to));
    bool moves = !same_place(before, after);
    add_formatted(legend, token_ink(player), token_text(player), "%s %s%s%s",
                  mzc_clue_player_name(player), from, moves ? " to " : "", moves ? to : "");
    mzc_string_free(from);
    mzc_string_free(to);
}

static void add_rooms(struct legend *legend)
{
    const struct picture *picture = legend->picture;
    for (const char *room = mzc_clue_board_rooms(picture->board); *room; room++)
        if (!(picture->named_rooms >> (*room - 'A') & 1))
            add_entry(legend, INK_LETTER, (char[]){*room, '\0'},
                      mzc_clue_board_room_name(picture->board, *room));
}

static void add_passages(struct legend *legend)
{
    const mzc_clue_board *board = legend->picture->board;
    for (const char *room = mzc_clue_board_rooms(board); *room; room++) {
        char end = mzc_clue_board_passage(board, *room);
        if (end > *room)
            add_entry(legend, INK_PASSAGE, (char[]){*room, ' ', 't', 'o', ' ', end, '\0'},
                      "secret passage");
    }
}

void print_legend(const struct picture *picture)
{
    struct legend legend = {picture, 0};
    add_move(&legend);
    end_line(&legend);
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++)
        add_token(&legend, player);
    end_line(&legend);
    add_if_drawn(&legend, INK_DOOR, door_arrows(&picture->canvas), "door into a room");
    add_passages(&legend);
    add_if_drawn(&legend, INK_START, "sc", "empty start square");
    add_if_drawn(&legend, INK_FLAG, ":V :S", "there voluntarily, or by a suggestion");
    end_line(&legend);
    add_rooms(&legend);
    end_line(&legend);
}
