#include "maze/import/sheet.h"

#include "core/unicode.h"

#include <string.h>

bool mzi_is_usual_wall(uint32_t c)
{
    bool is_block = c == 0x2588 || c == 0x2593 || c == 0x25A0;
    return is_block || (c > 0 && c < ASCII_END && strchr("#Xx*%@W", (int)c));
}

int mzi_sheet_find(const struct sheet *sheet, uint32_t code_point)
{
    for (int glyph = 0; glyph < sheet->glyph_count; glyph++)
        if (sheet->glyphs[glyph] == code_point)
            return glyph;
    return NO_GLYPH;
}

mzc_cell mzi_sheet_first_cell(const struct sheet *sheet, int glyph)
{
    const uint8_t *found = memchr(sheet->cells, glyph, sheet_area(sheet));
    size_t at = (size_t)(found - sheet->cells), cols = (size_t)sheet->cols;
    return (mzc_cell){(int)(at / cols), (int)(at % cols)};
}

size_t mzi_sheet_count_of(const struct sheet *sheet, uint32_t code_point)
{
    int glyph = mzi_sheet_find(sheet, code_point);
    return glyph == NO_GLYPH ? 0 : sheet->counts[glyph];
}

void mzi_sheet_recount(struct sheet *sheet)
{
    memset(sheet->counts, 0, sizeof sheet->counts);
    for (size_t i = 0, area = sheet_area(sheet); i < area; i++)
        sheet->counts[sheet->cells[i]]++;
}

int mzi_sheet_commonest(const struct sheet *sheet, int except)
{
    int best = NO_GLYPH;
    for (int glyph = 0; glyph < sheet->glyph_count; glyph++)
        if (glyph != except && (best == NO_GLYPH || sheet->counts[glyph] > sheet->counts[best]))
            best = glyph;
    return best;
}

void mzi_sheet_keep_columns(struct sheet *sheet, int first, int last, int step)
{
    uint8_t *kept = sheet->cells;
    for (int row = 0; row < sheet->rows; row++) {
        const uint8_t *cells = sheet_row(sheet, row);
        for (int col = first; col <= last; col += step)
            *kept++ = cells[col];
    }
    sheet->cols = (last - first) / step + 1;
    mzi_sheet_recount(sheet);
}

int mzi_sheet_merge(struct sheet *sheet, bool (*is_of_kind)(uint32_t code_point))
{
    uint8_t becomes[MOST_GLYPHS] = {0};
    int first = NO_GLYPH;
    for (int glyph = 0; glyph < sheet->glyph_count; glyph++) {
        bool is_merged = is_of_kind(sheet->glyphs[glyph]);
        if (is_merged && first == NO_GLYPH)
            first = glyph;
        becomes[glyph] = (uint8_t)(is_merged ? first : glyph);
    }
    for (size_t i = 0, area = sheet_area(sheet); i < area; i++)
        sheet->cells[i] = becomes[sheet->cells[i]];
    mzi_sheet_recount(sheet);
    return first;
}

int mzi_border_length(struct border border)
{
    int height = border.rows - 1, width = border.last - border.first;
    return height > 0 && width > 0 ? 2 * (height + width) : 0;
}

mzc_cell mzi_border_cell(struct border border, int index)
{
    int height = border.rows - 1, width = border.last - border.first;
    if (index < width)
        return (mzc_cell){0, border.first + index};
    if (index < width + height)
        return (mzc_cell){index - width, border.last};
    if (index < 2 * width + height)
        return (mzc_cell){height, border.last - (index - width - height)};
    return (mzc_cell){2 * (width + height) - index, border.first};
}
