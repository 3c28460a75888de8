/* Recognises a board that was saved from a spreadsheet, so that one error can say so. */
#include "clue/board/parser.h"

#include "core/unicode.h"

enum { FEWEST_CELLS = 3, LONGEST_CODE = 2 };

/* A cell holds a short code or a name, perhaps in quotes. */
static bool is_cell(struct span field)
{
    field = mzi_span_trim(field);
    if (span_length(field) >= 2 && field.end[-1] == '"' && span_take(&field, '"'))
        field.end--;
    if (mzi_utf8_count(field) <= LONGEST_CODE)
        return true;
    while (!span_is_empty(field) && (is_letter(*field.start) || *field.start == ' '))
        field.start++;
    return span_is_empty(field);
}

/* How many cells `separator` parts a line into, or 0 if the line is no row of a table. */
static size_t count_cells(struct span rest, char separator)
{
    size_t cells = 0, filled = 0;
    do {
        const char *end = memchr(rest.start, separator, span_length(rest));
        struct span field = {rest.start, end ? end : rest.end};
        if (!is_cell(field))
            return 0;
        cells++;
        filled += !span_is_empty(field);
        rest.start = field.end;
    } while (span_take(&rest, separator));
    return cells >= FEWEST_CELLS && filled > 1 ? cells : 0;
}

/* Most lines must be rows, since a separator is also a way to draw a cell off the board. */
static bool is_table(struct lines lines, char separator, struct line *first_row)
{
    size_t rows = 0, others = 0;
    for (struct line line; mzi_lines_next(&lines, &line);) {
        if (mzi_span_is_white(line.text) || mzi_board_is_setting(line.text))
            continue;
        if (count_cells(line.text, separator) == 0)
            others++;
        else if (rows++ == 0)
            *first_row = line;
    }
    return rows > others;
}

static bool has_valid_grid(struct board_parser parser)
{
    struct reporter silent = mzi_reporter_begin(NULL);
    parser.reporter = &silent;
    return mzi_board_read_grid(&parser) && silent.errors == 0;
}

bool mzi_board_refuse_csv(const struct board_parser *parser)
{
    static const struct {
        char character;
        const char *name;
    } separators[] = {{',', "commas"}, {';', "semicolons"}, {'\t', "tabs"}};
    for (size_t i = 0; i < COUNT_OF(separators); i++) {
        char separator = separators[i].character;
        struct line row;
        if (!is_table(parser->lines, separator, &row) || has_valid_grid(*parser))
            continue;
        mzi_report(parser->reporter, MZC_CODE_CSV_BOARD, &row,
                   memchr(row.text.start, separator, span_length(row.text)),
                   "this is CSV, with %s between its cells; a board is read as plain text, one "
                   "character a cell, with no separators or quotes: A to Z for rooms, a to z for "
                   "their doors, - for corridor and 0 to 5 for starts",
                   separators[i].name);
        return true;
    }
    return false;
}
