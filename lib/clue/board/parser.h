/* The stages of reading a board file. */
#ifndef MZI_CLUE_BOARD_PARSER_H
#define MZI_CLUE_BOARD_PARSER_H

#include "clue/board/board.h"
#include "core/report.h"

struct board_parser {
    mzc_clue_board *board;
    struct reporter *reporter;
    struct lines lines;
    struct line line; /* the last one taken; its number is 0 before the first */
};

static inline bool next_board_line(struct board_parser *parser)
{
    return mzi_lines_next(&parser->lines, &parser->line);
}

/* Steps over a gap: blanks, and other characters that do not show. */
void mzi_board_skip_gap(struct span *rest);

/* Steps over the next word and the gaps on both sides of it. */
struct span mzi_board_take_word(struct span *rest);

/* Whether the gaps in the line, up to `end`, hold only blanks. If not, it reports `code`. */
bool mzi_board_check_gaps(struct board_parser *parser, mzc_code code, const char *end);

/* Reads the SIZE line and the grid. False if their shape is so wrong that reading on would only
 * bring more errors with the same cause. */
bool mzi_board_read_grid(struct board_parser *parser);

/* Reports a file that is CSV and not also a valid grid, and returns whether it did. */
bool mzi_board_refuse_csv(const struct board_parser *parser);

/* Reads all that follows the grid, and returns whether there was a PASSAGE line. */
bool mzi_board_read_settings(struct board_parser *parser);

/* Whether a line begins as `ROOM K =` or `PASSAGE =` does, in any case. */
bool mzi_board_is_setting(struct span line);

/* Joins the rooms at opposite corners, and warns of it. */
void mzi_board_guess_passages(struct board_parser *parser);

static inline void join_rooms(mzc_clue_board *board, char one, char other)
{
    board->rooms[one - 'A'].passage = other;
    board->rooms[other - 'A'].passage = one;
}

#endif
