#include "maze/import/layout.h"

#include <stdlib.h>

/* ---- Columns ---- */

static int greatest_common_divisor(int a, int b)
{
    return b == 0 ? a : greatest_common_divisor(b, a % b);
}

struct columns mzi_used_columns(const struct sheet *sheet)
{
    struct columns used = {sheet->cols - 1, 0, 0};
    int first_met = -1;
    for (int row = 0; row < sheet->rows; row++) {
        const uint8_t *cells = sheet_row(sheet, row);
        for (int col = 0; col < sheet->cols; col++) {
            if (cells[col] == BLANK)
                continue;
            first_met = first_met < 0 ? col : first_met;
            used.first = col < used.first ? col : used.first;
            used.last = col > used.last ? col : used.last;
            if (used.step != 1)
                used.step = greatest_common_divisor(used.step, abs(col - first_met));
        }
    }
    return first_met < 0 ? (struct columns){0, sheet->cols - 1, 1} : used;
}

static bool is_stated_side(const struct importer *importer, int length)
{
    return importer->stated[0] == length || importer->stated[1] == length;
}

void mzi_drop_parting_blanks(struct importer *importer)
{
    struct sheet *sheet = &importer->sheet;
    struct columns used = mzi_used_columns(sheet);
    if (importer->separator != BY_CHARACTER || used.step < 2 ||
        used.last - used.first < 2 * used.step)
        return;
    int cols = (used.last - used.first) / used.step + 1;
    if (is_stated_side(importer, sheet->cols) && !is_stated_side(importer, cols))
        return;
    mzi_sheet_keep_columns(sheet, used.first % used.step, sheet->cols - 1, used.step);
    importer->form = "cells parted by blanks";
}

/* ---- Rows ---- */

static int count_blanks(const struct sheet *sheet, int row, struct columns used)
{
    int blanks = 0;
    for (int col = used.first; col <= used.last; col++)
        blanks += sheet_row(sheet, row)[col] == BLANK;
    return blanks;
}

static bool is_empty_row(const struct sheet *sheet, int row, struct columns used)
{
    return count_blanks(sheet, row, used) > used.last - used.first;
}

/* An empty row can be floor if other rows have empty cells, and no wall runs down the side. */
static bool empty_rows_can_be_floor(const struct sheet *sheet, struct columns used)
{
    int beginnings[MOST_GLYPHS] = {0}, rows = 0, commonest = 0;
    bool has_blank = false;
    for (int row = 0; row < sheet->rows; row++) {
        if (is_empty_row(sheet, row, used))
            continue;
        int glyph = sheet_row(sheet, row)[used.first];
        rows++;
        has_blank |= count_blanks(sheet, row, used) > 0;
        if (glyph != BLANK && ++beginnings[glyph] > commonest)
            commonest = beginnings[glyph];
    }
    return rows == 0 || (has_blank && (rows < 3 || commonest * 5 < rows * 4));
}

void mzi_drop_empty_rows(struct importer *importer)
{
    struct sheet *sheet = &importer->sheet;
    if (importer->separator == BY_CHARACTER || importer->separator == AS_ARRAY)
        return;
    struct columns used = mzi_used_columns(sheet);
    if (empty_rows_can_be_floor(sheet, used))
        return;
    while (is_empty_row(sheet, sheet->rows - 1, used))
        sheet->rows--;
    int kept = 0;
    for (int row = 0; row < sheet->rows; row++) {
        if (!is_empty_row(sheet, row, used)) {
            memmove(sheet_row(sheet, kept), sheet_row(sheet, row), (size_t)sheet->cols);
            source_rows(importer)[kept++] = source_rows(importer)[row];
        } else if (kept > 0) {
            REPORT_ROW(importer, MZC_CODE_EMPTY_LINE, row,
                       "this empty row inside the grid is skipped");
        }
    }
    sheet->rows = kept;
    importer->rows.length = (size_t)kept * sizeof(struct source_row);
    mzi_sheet_recount(sheet);
}
