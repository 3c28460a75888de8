/* Reads the SIZE line and the grid of a board file. */
#include "clue/board/parser.h"

#include "core/quote.h"
#include "core/unicode.h"

enum { USUAL_SIDE = 25 };

/* The rows as they are in the file, for pointing at a cell. */
struct drawing {
    struct line rows[BOARD_MAX_SIDE];
    bool has_start[MZC_CLUE_PLAYERS];
};

/* ---- The size ---- */

static bool take_side(struct board_parser *parser, struct span *rest, const char *what, int *out)
{
    span_skip_blanks(rest);
    const char *at = rest->start;
    if (!mzi_span_take_number(rest, out) || *out == 0) {
        mzi_report(parser->reporter, MZC_CODE_BAD_SIZE, &parser->line, at,
                   "expected the number of %s, 1 to %d, as in \"SIZE = 25 24\"", what,
                   BOARD_MAX_SIDE);
        return false;
    }
    if (*out > BOARD_MAX_SIDE)
        mzi_report(parser->reporter, MZC_CODE_TOO_LARGE, &parser->line, at,
                   "a board has at most %d %s, not %s", BOARD_MAX_SIDE, what,
                   mzi_quote((struct span){at, rest->start}).text);
    return *out <= BOARD_MAX_SIDE;
}

/* `rest` is what follows the word SIZE. */
static bool read_size(struct board_parser *parser, struct span rest)
{
    if (!span_take(&rest, '=')) {
        mzi_report(parser->reporter, MZC_CODE_BAD_SIZE, &parser->line, rest.start,
                   "expected \"=\", as in \"SIZE = 25 24\"");
        return false;
    }
    if (!take_side(parser, &rest, "rows", &parser->board->rows) ||
        !take_side(parser, &rest, "columns", &parser->board->cols))
        return false;
    rest = mzi_span_trim(rest);
    if (!span_is_empty(rest))
        mzi_report(parser->reporter, MZC_CODE_BAD_SIZE, &parser->line, rest.start,
                   "found %s after the size; remove it", mzi_quote(rest).text);
    return span_is_empty(rest);
}

/* Blank lines are rows of the grid, unless a SIZE line follows them. */
static bool find_size(struct board_parser *parser)
{
    parser->board->rows = parser->board->cols = USUAL_SIDE;
    struct board_parser ahead = *parser;
    struct span rest = span_of("");
    while (span_is_empty(rest) && next_board_line(&ahead))
        rest = mzi_span_trim(ahead.line.text);
    if (!mzi_span_is(mzi_board_take_word(&rest), "SIZE") || span_is_empty(rest) ||
        (*rest.start != '=' && !is_digit(*rest.start)))
        return true;
    *parser = ahead;
    return mzi_board_check_gaps(parser, MZC_CODE_BAD_SIZE, parser->line.text.end) &&
           read_size(parser, rest);
}

/* ---- The shape ---- */

static void report_too_few_rows(struct board_parser *parser, int found, const char *at)
{
    mzi_report(parser->reporter, MZC_CODE_TOO_FEW_ROWS, at ? &parser->line : NULL, at,
               "the grid ends after %d of its %d row%s; add the rest, or give its size in a first "
               "line \"SIZE = ROWS COLS\"",
               found, parser->board->rows, plural((size_t)parser->board->rows));
}

static void check_width(struct board_parser *parser)
{
    struct span text = parser->line.text;
    text.end = mzi_span_trim(text).end;
    size_t cols = (size_t)parser->board->cols;
    const char *edge = mzi_utf8_prefix(text, cols).end;
    if (!span_is_empty(mzi_span_trim((struct span){edge, text.end})))
        mzi_report(
            parser->reporter, MZC_CODE_LINE_TOO_LONG, &parser->line, edge,
            "this row has %zu characters, but the grid has %zu column%s; shorten it, or give "
            "the size in a first line \"SIZE = ROWS COLS\"",
            mzi_utf8_count(text), cols, plural(cols));
}

static bool take_rows(struct board_parser *parser, struct drawing *drawing)
{
    for (int row = 0; row < parser->board->rows; row++) {
        bool ended = !next_board_line(parser);
        /* Without this, the letters of "ROOM K = Kitchen" would be taken for rooms and doors. */
        if (ended || mzi_board_is_setting(parser->line.text)) {
            report_too_few_rows(parser, row,
                                ended ? parser->line.text.end : parser->line.text.start);
            return false;
        }
        check_width(parser);
        drawing->rows[row] = parser->line;
    }
    return parser->reporter->errors == 0;
}

/* ---- The cells ---- */

static struct square square_for(char c)
{
    if (is_upper(c))
        return (struct square){.kind = MZC_CLUE_SQUARE_ROOM, .room = c};
    if (is_lower(c))
        return (struct square){.kind = MZC_CLUE_SQUARE_DOOR, .room = to_upper(c)};
    if (c >= '0' && c < '0' + MZC_CLUE_PLAYERS)
        return (struct square){.kind = MZC_CLUE_SQUARE_START};
    return (struct square){.kind = c == '-' ? MZC_CLUE_SQUARE_CORRIDOR : MZC_CLUE_SQUARE_OFF};
}

static void add_start(struct board_parser *parser, struct drawing *drawing, mzc_cell cell,
                      const char *at)
{
    int player = *at - '0';
    mzc_cell *start = &parser->board->starts[player];
    if (drawing->has_start[player]) {
        mzi_report(parser->reporter, MZC_CODE_MULTIPLE_STARTS, &drawing->rows[cell.row], at,
                   "%s already has a start square, at line %zu, column %d; keep only one \"%c\"",
                   mzc_clue_player_name(player), drawing->rows[start->row].number, start->col + 1,
                   *at);
        return;
    }
    drawing->has_start[player] = true;
    *start = cell;
}

static void read_row(struct board_parser *parser, struct drawing *drawing, int row)
{
    mzc_clue_board *board = parser->board;
    struct span rest = drawing->rows[row].text;
    for (int col = 0; col < board->cols && !span_is_empty(rest); col++, mzi_utf8_take(&rest)) {
        struct square square = square_for(*rest.start);
        board->grid[row][col] = square;
        if (square.kind == MZC_CLUE_SQUARE_ROOM)
            board->rooms[square.room - 'A'] =
                (struct room){.exists = true, .letter = {square.room}};
        else if (square.kind == MZC_CLUE_SQUARE_START)
            add_start(parser, drawing, (mzc_cell){row, col}, rest.start);
    }
}

static bool touches_room(const mzc_clue_board *board, mzc_cell cell, char room)
{
    for (int side = 0; side < SIDES; side++) {
        const struct square *beside = board_square(board, cell_beside(cell, side));
        if (beside && beside->kind == MZC_CLUE_SQUARE_ROOM && beside->room == room)
            return true;
    }
    return false;
}

static void check_doors(struct board_parser *parser, const struct line *line, int row)
{
    const mzc_clue_board *board = parser->board;
    for (int col = 0; col < board->cols; col++) {
        struct square square = board->grid[row][col];
        if (square.kind != MZC_CLUE_SQUARE_DOOR ||
            touches_room(board, (mzc_cell){row, col}, square.room))
            continue;
        const char *at = mzi_utf8_prefix(line->text, (size_t)col).end;
        mzi_report(parser->reporter, MZC_CODE_STRAY_DOOR, line, at,
                   "the door \"%c\" does not touch room %c; put it above, below or beside a \"%c\"",
                   *at, square.room, square.room);
    }
}

static void check_starts(struct board_parser *parser, const struct drawing *drawing)
{
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++)
        if (!drawing->has_start[player])
            mzi_report(parser->reporter, MZC_CODE_NO_START, &drawing->rows[0],
                       drawing->rows[0].text.start,
                       "%s has no start square; put a \"%d\" in the grid",
                       mzc_clue_player_name(player), player);
}

static void list_rooms(mzc_clue_board *board)
{
    char *next = board->letters;
    for (int i = 0; i < ROOM_LETTERS; i++)
        if (board->rooms[i].exists)
            *next++ = board->rooms[i].letter[0];
}

bool mzi_board_read_grid(struct board_parser *parser)
{
    struct drawing drawing = {0};
    if (!find_size(parser) || !take_rows(parser, &drawing))
        return false;
    for (int row = 0; row < parser->board->rows; row++)
        read_row(parser, &drawing, row);
    for (int row = 0; row < parser->board->rows; row++)
        check_doors(parser, &drawing.rows[row], row);
    check_starts(parser, &drawing);
    list_rooms(parser->board);
    return true;
}
