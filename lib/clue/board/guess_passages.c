/* Guesses the secret passages of a board file that names none: as on the retail board, they run
 * between opposite corners. */
#include "clue/board/parser.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { CORNERS = 4 };

/* Returns the letter of the nearest room, or 0 for a tie. Steps are counted across the grid, since
 * a corner is seldom on the board. */
static char nearest_room(const mzc_clue_board *board, mzc_cell corner)
{
    char nearest = 0;
    int fewest = INT_MAX;
    for (int row = 0; row < board->rows; row++)
        for (int col = 0; col < board->cols; col++) {
            const struct square *square = &board->grid[row][col];
            int steps = abs(row - corner.row) + abs(col - corner.col);
            if (square->kind != MZC_CLUE_SQUARE_ROOM || steps > fewest)
                continue;
            nearest = (char)(steps < fewest || square->room == nearest ? square->room : 0);
            fewest = steps;
        }
    return nearest;
}

static bool has_one_corner(const char rooms[CORNERS], char room)
{
    int corners = 0;
    for (int i = 0; i < CORNERS; i++)
        corners += rooms[i] == room;
    return room && corners == 1;
}

static void report_guess(struct board_parser *parser, const char *joined)
{
    const struct line *last = &parser->line;
    if (*joined)
        mzi_report(parser->reporter, MZC_CODE_GUESSED_PASSAGES, last, last->text.end,
                   "with no PASSAGE line, rooms at opposite corners are joined: %s; add lines such "
                   "as \"PASSAGE = K S\", or \"PASSAGE = none\"",
                   joined);
    else
        mzi_report(parser->reporter, MZC_CODE_GUESSED_PASSAGES, last, last->text.end,
                   "with no PASSAGE line, and no clear pair of rooms at opposite corners, there "
                   "are no passages; add lines such as \"PASSAGE = K S\", or \"PASSAGE = none\"");
}

void mzi_board_guess_passages(struct board_parser *parser)
{
    mzc_clue_board *board = parser->board;
    if (strlen(board->letters) < 2)
        return;
    int bottom = board->rows - 1, right = board->cols - 1;
    const mzc_cell corners[CORNERS] = {{0, 0}, {bottom, right}, {0, right}, {bottom, 0}};
    char rooms[CORNERS];
    for (int i = 0; i < CORNERS; i++)
        rooms[i] = nearest_room(board, corners[i]);

    char joined[sizeof "A and B, C and D"] = "";
    for (int i = 0; i < CORNERS; i += 2) {
        if (!has_one_corner(rooms, rooms[i]) || !has_one_corner(rooms, rooms[i + 1]))
            continue;
        join_rooms(board, rooms[i], rooms[i + 1]);
        size_t used = strlen(joined);
        snprintf(joined + used, sizeof joined - used, "%s%c and %c", used ? ", " : "", rooms[i],
                 rooms[i + 1]);
    }
    report_guess(parser, joined);
}
