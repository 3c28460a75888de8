/* Takes the rows of a maze that has a line for each, and the size that stands above them. */
#include "maze/import/block.h"
#include "maze/import/importer.h"
#include "maze/import/survey.h"

/* A Moving AI map has the lines "type", "height", "width" and "map", and then only its rows. */
static bool find_moving_ai_block(struct importer *importer, struct block *block)
{
    static const char *const keywords[] = {"type", "height", "width", "map"};
    struct lines lines = lines_of(importer->text);
    struct line line;
    int numbers[COUNT_OF(keywords)] = {0};
    for (size_t i = 0; i < COUNT_OF(keywords) && mzi_lines_next(&lines, &line);) {
        struct span rest = mzi_span_trim(line.text);
        if (span_is_empty(rest))
            continue;
        if (!mzi_span_is(mzi_span_take_word(&rest), keywords[i]))
            break;
        span_skip_blanks(&rest);
        mzi_span_take_number(&rest, &numbers[i]);
        importer->is_moving_ai = ++i == COUNT_OF(keywords);
    }
    if (!importer->is_moving_ai)
        return false;
    importer->form = "a Moving AI map";
    memcpy(importer->stated, &numbers[1], sizeof importer->stated);
    block->before = lines;
    while (mzi_lines_next(&lines, &line)) {
        if (!mzi_span_is_white(line.text)) {
            block->last_line = line.number;
            block->rows++;
        }
    }
    return true;
}

/* ---- Taking the rows ---- */

static void read_stated_size(struct importer *importer, const struct block *block)
{
    int found = 0, size[2], numbers[4];
    struct lines lines = lines_of(importer->text);
    for (struct line line;
         found < 2 && lines.number < block->before.number && mzi_lines_next(&lines, &line);)
        for (int i = 0, count = mzi_read_numbers(line.text, numbers); i < count && found < 2; i++)
            size[found++] = numbers[i];
    if (found == 2)
        memcpy(importer->stated, size, sizeof size);
}

static void look_after_block(struct importer *importer, struct lines lines)
{
    for (struct line line; mzi_lines_next(&lines, &line); importer->blank_lines++) {
        if (mzi_span_is_white(line.text))
            continue;
        importer->text_after = line;
        return;
    }
}

static void take_rows(struct importer *importer, const struct block *block)
{
    size_t height = block->last_line - block->before.number;
    bool is_double_spaced = mzi_is_double_spaced(block);
    bool is_stated = height == (size_t)importer->stated[0] || height == (size_t)importer->stated[1];
    bool keeps_blanks = !is_double_spaced && (is_stated || mzi_may_have_trimmed_rows(block));
    size_t width = 0;
    struct lines lines = block->before;
    for (struct source_row row; lines.number < block->last_line &&
                                row_count(importer) <= LONGEST_SIDE &&
                                mzi_lines_next(&lines, &row.line);) {
        row.text = row.line.text;
        /* Blanks that fill the whole width were typed on purpose. */
        width = width ? width : mzi_utf8_count(row.text);
        bool is_full = !is_double_spaced && span_length(row.text) == width;
        if (keeps_blanks || is_full || !mzi_span_is_white(row.text))
            mzi_buffer_add(&importer->rows, (const char *)&row, sizeof row);
        else if (!is_double_spaced)
            mzi_report(importer->reporter, MZC_CODE_EMPTY_LINE, &row.line, row.text.start,
                       "this empty line inside the grid is skipped");
    }
    importer->reporter->out_of_memory |= importer->rows.failed;
    look_after_block(importer, lines);
}

/* Whether the text begins with a bracket, and has a key in quotes. */
static bool is_json(struct span text)
{
    while (!span_is_empty(text) && span_has(span_of(" \t\r\n"), *text.start))
        text.start++;
    if (!span_take(&text, '[') && !span_take(&text, '{'))
        return false;
    for (const char *at = text.start; text.end - at > 2; at++)
        if (is_letter(at[0]) && at[1] == '"' && at[2] == ':')
            return true;
    return false;
}

bool mzi_find_plain_rows(struct importer *importer)
{
    if (is_json(importer->text))
        return REFUSE_TEXT(importer, MZC_CODE_NO_MAZE,
                           "this JSON has no array of rows with one character a cell; cells that "
                           "are objects, words or lists of walls are not read");
    struct block block = {0};
    if (!find_moving_ai_block(importer, &block)) {
        if (!mzi_find_block(importer->text, &block))
            return REFUSE_TEXT(importer, MZC_CODE_SEVERAL_MAZES,
                               "this is no maze, or several with text between them; keep just one");
        read_stated_size(importer, &block);
    }
    if (block.rows == 0)
        return REFUSE_TEXT(importer, MZC_CODE_NO_MAZE, "%s",
                           importer->text.start == importer->text.end
                               ? "the file is empty"
                               : "this is no maze: it has no grid");
    take_rows(importer, &block);
    return !importer->rows.failed;
}
