#include "maze/import/block.h"

#include "maze/import/survey.h"

/* ---- The rows of a block ---- */

/* Takes the first row from a block, or returns false if it has none left. */
static bool take_row(struct block *block, struct line *row)
{
    if (block->rows == 0)
        return false;
    while (mzi_lines_next(&block->before, row) && mzi_span_is_white(row->text))
        continue;
    block->rows--;
    return true;
}

/* Nothing was trimmed if no row has a blank, or if nearly all begin with the same glyph, as they do
 * with a wall down the side. */
bool mzi_may_have_trimmed_rows(const struct block *block)
{
    size_t alike = 0;
    bool has_blank = false;
    char first = 0;
    struct block rest = *block;
    for (struct line row; take_row(&rest, &row);) {
        first = (char)(first ? first : *row.text.start);
        alike += !is_blank(first) && (*row.text.start == first || *row.text.start == '|');
        has_blank |= span_has(row.text, ' ');
    }
    return has_blank && alike * 5 < block->rows * 4;
}

bool mzi_is_double_spaced(const struct block *block)
{
    struct block rest = *block;
    for (struct line row; take_row(&rest, &row);)
        if (row.number + 2 * rest.rows != block->last_line)
            return false;
    return block->rows > 2;
}

/* ---- Lines of a heading that pass for rows ---- */

enum { FEWEST_ROWS = 3 };

static size_t width_of(struct span line)
{
    return mzi_utf8_count(mzi_span_trim(line));
}

/* The last line before a block that is not blank, or an empty one. */
static struct span line_above(struct span text, const struct block *block)
{
    struct span above = {text.start, text.start};
    struct lines lines = lines_of(text);
    for (struct line line; lines.number < block->before.number && mzi_lines_next(&lines, &line);)
        above = mzi_span_is_white(line.text) ? above : mzi_span_trim(line.text);
    return above;
}

/* Whether a line is a rule such as "=====" under a title, and no row of the grid below it. */
static bool is_underline(struct span title, struct span line, struct block below)
{
    line = mzi_span_trim(line);
    char glyph = *line.start;
    for (const char *at = line.start; at < line.end; at++)
        if (*at != glyph)
            return false;
    if (span_length(line) < 3 || glyph == '.' || span_is_empty(title) ||
        mzi_read_numbers(title, (int[4]){0}) > 0)
        return false;

    bool is_in_grid = false, has_uprights = false;
    size_t widest = 0;
    struct span top = {0};
    for (struct line row; take_row(&below, &row);) {
        top = top.start ? top : row.text;
        is_in_grid |= span_has(row.text, glyph);
        has_uprights |= span_has(row.text, '|');
        size_t width = width_of(row.text);
        widest = width > widest ? width : widest;
    }
    bool is_over_thin_walls = glyph == '-' && has_uprights && !span_has(top, '|');
    if (!is_in_grid || is_over_thin_walls)
        return true;
    return span_length(line) != widest && (glyph == '-' || span_length(line) == width_of(title));
}

/* Whether a line is a comment with no word to give it away, such as "#", "#1" or "# 7x9". */
static bool is_comment(const struct survey *survey, struct span line)
{
    bool can_be_row = survey->is_common['#'] && span_length(line) == survey->usual_length;
    if (!span_take(&line, '#'))
        return false;
    span_take(&line, ' ');
    if (span_is_empty(line))
        return true;
    if (!can_be_row && mzi_read_numbers(line, (int[4]){0}) > 0 && is_digit(*line.start))
        return true;
    return (is_letter(*line.start) || is_digit(*line.start)) && !mzi_has_cell_glyph(survey, line);
}

/* Takes the comments from the top of a block, if they are surely that. A "#" by itself could as
 * well be a trimmed row of an open maze. */
static void drop_comments(const struct survey *survey, struct span above, struct block *block)
{
    bool is_sure = span_take(&above, '#') || !survey->is_common['#'];
    struct block below = *block, rest = below;
    struct line line;
    while (rest.rows > FEWEST_ROWS && take_row(&rest, &line) && is_comment(survey, line.text)) {
        is_sure |= width_of(line.text) > 1;
        below = rest;
    }
    if (is_sure || !mzi_may_have_trimmed_rows(&below))
        *block = below;
}

static void drop_heading(const struct survey *survey, struct span text, struct block *block)
{
    struct span above = line_above(text, block);
    struct block below = *block;
    struct line line;
    if (below.rows > FEWEST_ROWS && take_row(&below, &line) &&
        is_underline(above, line.text, below))
        *block = below;
    drop_comments(survey, above, block);

    /* A block begins with a row, and not with the blank lines after its heading. */
    for (struct lines lines = block->before;
         block->rows > 0 && mzi_lines_next(&lines, &line) && mzi_span_is_white(line.text);)
        block->before = lines;
}

/* ---- Finding ---- */

bool mzi_find_block(struct span text, struct block *best)
{
    struct survey survey = mzi_survey_text(text);
    struct block block = {0};
    size_t second = 0;
    struct span above = {0};
    struct lines lines = lines_of(text), before = lines;
    for (bool more = true; more; before = lines) {
        struct line line;
        more = mzi_lines_next(&lines, &line);
        if (more && mzi_span_is_white(line.text))
            continue;
        if (more && mzi_is_row(&survey, line.text, above)) {
            block = (struct block){block.rows ? block.before : before, line.number, block.rows + 1};
            above = line.text;
            continue;
        }
        size_t lesser = block.rows < best->rows ? block.rows : best->rows;
        second = lesser > second ? lesser : second;
        if (block.rows > best->rows)
            *best = block;
        block.rows = 0;
        above = (struct span){0};
    }
    drop_heading(&survey, text, best);
    bool is_alone = second < 3 || second * 2 < best->rows;
    if (!is_alone && survey.usual_length <= 3) /* That is a list with a number on each line. */
        best->rows = 0;
    return is_alone || best->rows == 0;
}
