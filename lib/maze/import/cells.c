/* Parts the rows into cells, and puts their glyphs on the sheet. */
#include "core/unicode.h"
#include "maze/import/importer.h"

#include <stdlib.h>

/* ---- One cell ---- */

/* Takes one character in quotes. */
static bool take_quoted(struct span *rest, struct span *cell)
{
    struct span after = *rest;
    if (!span_take(&after, '"') && !span_take(&after, '\''))
        return false;
    *cell = (struct span){after.start, after.start};
    if (!span_is_empty(after) && *after.start != *rest->start)
        mzi_utf8_take(&after);
    cell->end = after.start;
    if (!span_take(&after, *rest->start))
        return false;
    *rest = after;
    return true;
}

static bool is_among(char c, const char *set)
{
    return c && strchr(set, c);
}

static bool take_array_cell(struct span *rest, struct span *cell)
{
    while (!span_is_empty(*rest) && is_among(*rest->start, " \t\r\n,"))
        rest->start++;
    if (take_quoted(rest, cell))
        return true;
    cell->start = rest->start;
    while (!span_is_empty(*rest) && !is_among(*rest->start, " \t\r\n,[]{}()"))
        rest->start++;
    cell->end = rest->start;
    return !span_is_empty(*cell);
}

bool mzi_take_cell(struct span *rest, char separator, struct span *cell)
{
    if (separator == AS_ARRAY)
        return take_array_cell(rest, cell);
    if (span_is_empty(*rest))
        return false;
    if (separator == BY_CHARACTER) {
        cell->start = rest->start;
        mzi_utf8_take(rest);
        cell->end = rest->start;
        return true;
    }
    const char *end = memchr(rest->start, separator, span_length(*rest));
    *cell = mzi_span_trim((struct span){rest->start, end ? end : rest->end});
    rest->start = end ? end + 1 : rest->end;
    struct span after = *cell, inside;
    if (take_quoted(&after, &inside) && span_is_empty(after))
        *cell = inside;
    else if (span_length(*cell) > 2 && *cell->start == '"' && cell->end[-1] == '"')
        *cell = mzi_span_trim((struct span){cell->start + 1, cell->end - 1});
    return true;
}

/* ---- Measuring ---- */

/* Whether nearly every row has the separator, and the first has short cells between. A few
 * longer ones, such as "100", get an error of their own. */
static bool is_parted_by(const struct importer *importer, char separator)
{
    const struct source_row *rows = source_rows(importer);
    int parted = 0;
    for (int row = 0; row < row_count(importer); row++) {
        struct span text = mzi_span_trim(rows[row].text);
        parted += span_has(text, separator);
    }
    size_t filled = 0, long_cells = 0;
    for (struct span rest = rows[0].text, cell; mzi_take_cell(&rest, separator, &cell);) {
        filled += !span_is_empty(cell);
        long_cells += mzi_utf8_count(cell) > 2;
    }
    return parted * 2 > row_count(importer) && long_cells * 4 <= filled;
}

static void choose_separator(struct importer *importer)
{
    static const char *const forms[] = {"cells parted by commas", "cells parted by semicolons",
                                        "cells parted by tabs"};
    for (size_t i = 0; i < COUNT_OF(forms) && !importer->form; i++) {
        if (is_parted_by(importer, ",;\t"[i])) {
            importer->separator = ",;\t"[i];
            importer->form = forms[i];
        }
    }
}

static size_t count_cells(struct span row, char separator)
{
    size_t count = separator == BY_CHARACTER ? mzi_utf8_count(row) : 0;
    for (struct span cell; separator != BY_CHARACTER && mzi_take_cell(&row, separator, &cell);)
        count++;
    return count;
}

/* Short rows are filled up, so a small text could ask for a huge sheet. No real maze is that
 * ragged. */
static bool make_sheet(struct importer *importer)
{
    enum { MOST_CELLS_PER_BYTE = 16, CELLS_FOR_ANY_TEXT = 1 << 14 };
    size_t rows = (size_t)row_count(importer), cols = 0;
    for (size_t row = 0; row < rows; row++) {
        size_t cells = count_cells(source_rows(importer)[row].text, importer->separator);
        cols = cells > cols ? cells : cols;
    }
    if (rows > LONGEST_SIDE || cols > LONGEST_SIDE)
        return REFUSE_TEXT(importer, MZC_CODE_TOO_LARGE,
                           "the grid is larger than the limit of %d x %d", LARGE_SIZE, LARGE_SIZE);
    if ((uint64_t)rows * cols >
            (uint64_t)span_length(importer->text) * MOST_CELLS_PER_BYTE + CELLS_FOR_ANY_TEXT ||
        cols == 0)
        return REFUSE_TEXT(importer, MZC_CODE_NO_MAZE,
                           "this is no maze: its lines differ too much in length");
    importer->sheet = (struct sheet){(int)rows, (int)cols, calloc(rows, cols), 1, .glyphs = {' '}};
    importer->reporter->out_of_memory |= !importer->sheet.cells;
    return importer->sheet.cells;
}

/* ---- Filling ---- */

static bool refuse_long_cell(struct importer *importer, int row, struct span cell)
{
    REPORT_ROW(importer, MZC_CODE_INVALID_CHAR, row,
               "the cell %s is more than one character; give each kind of cell a single one",
               mzi_quote(cell).text);
    return false;
}

/* If a row is three or more numbers, gives the first that has a sign or a point. Otherwise it gives
 * an empty span. */
static struct span long_number_in(struct span rest)
{
    static const char spacing[] = " \t,;\"";
    struct span none = {0}, found = none;
    int count = 0;
    for (; !span_is_empty(rest); count++) {
        while (!span_is_empty(rest) && is_among(*rest.start, spacing))
            rest.start++;
        if (span_is_empty(rest))
            break;
        const char *start = rest.start;
        bool is_long = span_take(&rest, '-');
        if (!mzi_span_take_number(&rest, &(int){0}))
            return none;
        is_long |= span_take(&rest, '.');
        while (is_long && !span_is_empty(rest) && is_among(*rest.start, "0123456789eE+-"))
            rest.start++;
        if (!span_is_empty(rest) && !is_among(*rest.start, spacing))
            return none;
        found = is_long && span_is_empty(found) ? (struct span){start, rest.start} : found;
    }
    return count >= 3 ? found : none;
}

/* Rows such as "-1 0 1" or "1.0,0.0,1.0" must not be taken to have a cell in each character. */
static bool check_numbers(struct importer *importer)
{
    for (int row = 0; row < row_count(importer) && !importer->form; row++) {
        struct span number = long_number_in(source_rows(importer)[row].text);
        if (!span_is_empty(number))
            return refuse_long_cell(importer, row, number);
    }
    return true;
}

static bool fill_row(struct importer *importer, int row)
{
    enum { NO_BREAK_SPACE = 0xA0 };
    struct sheet *sheet = &importer->sheet;
    uint8_t *cells = sheet_row(sheet, row);
    struct span rest = source_rows(importer)[row].text, cell;
    struct span content = mzi_span_trim(rest);
    for (int col = 0; mzi_take_cell(&rest, importer->separator, &cell); col++) {
        struct span after = cell;
        uint32_t c = span_is_empty(cell) ? ' ' : mzi_utf8_take(&after);
        if (!span_is_empty(after) && sheet->rows <= 2) /* Any line with commas gets this far. */
            return REFUSE_TEXT(importer, MZC_CODE_NO_MAZE,
                               "this is no maze: it has no grid with one character a cell");
        if (!span_is_empty(after))
            return refuse_long_cell(importer, row, cell);
        /* A tab inside a row could stand for any number of cells, so it is no plain blank. */
        bool is_margin = c == '\t' && (cell.start < content.start || cell.start >= content.end);
        int glyph = is_margin || c == NO_BREAK_SPACE ? BLANK : mzi_sheet_find(sheet, c);
        if (glyph == NO_GLYPH && sheet->glyph_count == MOST_GLYPHS)
            return REFUSE_TEXT(importer, MZC_CODE_NO_MAZE,
                               "this is no maze: it has too many different characters");
        if (glyph == NO_GLYPH)
            sheet->glyphs[glyph = sheet->glyph_count++] = c;
        cells[col] = (uint8_t)glyph;
    }
    return true;
}

bool mzi_fill_sheet(struct importer *importer)
{
    choose_separator(importer);
    if (!check_numbers(importer) || !make_sheet(importer))
        return false;
    for (int row = 0; row < importer->sheet.rows; row++)
        if (!fill_row(importer, row))
            return false;
    mzi_sheet_recount(&importer->sheet);
    return true;
}
