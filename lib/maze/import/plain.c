/* Finds a maze that has a line for each row. A grid is made of a few glyphs over and over, which is
 * how its lines are told from a title, a size or notes. */
#include "core/unicode.h"
#include "maze/import/importer.h"

/* All characters beyond ASCII count as one kind. */
enum { KINDS = ASCII_END + 1 };

static int take_kind(struct span *rest)
{
    if ((unsigned char)*rest->start < ASCII_END)
        return *rest->start++;
    mzi_utf8_take(rest);
    return ASCII_END;
}

static bool is_spacing(int kind)
{
    return kind == ' ' || kind == '\t' || kind == ',' || kind == ';' || kind == '"';
}

static bool is_usual_mark(int kind)
{
    return kind > 0 && kind < ASCII_END && strchr("SEGFABP", to_upper((char)kind));
}

static bool is_blank_line(struct span text)
{
    return span_is_empty(mzi_span_trim(text));
}

/* ---- Telling rows from other lines ---- */

struct survey {
    bool is_common[KINDS];
    /* These are about the lines that have few kinds of character. */
    bool is_spaced;      /* whether most have blanks or commas inside them */
    size_t usual_length; /* in bytes, of the longest that is like most in that */
};

static bool has_spacing(struct span text)
{
    for (text = mzi_span_trim(text); !span_is_empty(text); text.start++)
        if (is_spacing(*text.start))
            return true;
    return false;
}

static struct survey survey_text(struct span text)
{
    enum { MOST_KINDS_IN_A_ROW = 8, COMMON_IS_ONE_IN = 14 };
    struct survey survey = {0};
    size_t counts[KINDS] = {0}, total = 0;
    size_t line_counts[2] = {0}, longest[2] = {0}; /* without spacing, and with it */
    struct lines lines = lines_of(text);
    for (struct line line; mzi_lines_next(&lines, &line);) {
        struct span content = mzi_span_trim(line.text), rest = content;
        size_t seen[MOST_KINDS_IN_A_ROW + 1] = {0};
        int kinds[MOST_KINDS_IN_A_ROW + 1] = {0}, count = 0;
        while (!span_is_empty(rest) && count <= MOST_KINDS_IN_A_ROW) {
            int kind = kinds[count] = take_kind(&rest), at = 0;
            while (kinds[at] != kind)
                at++;
            seen[at] += !is_spacing(kind);
            count += at == count;
        }
        for (int i = 0; i < count && count <= MOST_KINDS_IN_A_ROW; total += seen[i++])
            counts[kinds[i]] += seen[i];
        if (count == 0 || count > MOST_KINDS_IN_A_ROW)
            continue;
        bool is_spaced = has_spacing(content);
        line_counts[is_spaced]++;
        if (span_length(content) > longest[is_spaced])
            longest[is_spaced] = span_length(content);
    }
    survey.is_spaced = line_counts[true] >= line_counts[false];
    survey.usual_length = longest[survey.is_spaced];
    for (int kind = 0; kind < KINDS; kind++)
        survey.is_common[kind] = counts[kind] * COMMON_IS_ONE_IN > total;
    /* Between wide thin walls, the upright lines and the posts are few. */
    survey.is_common['|'] |= survey.is_common['-'];
    survey.is_common['+'] |= survey.is_common['-'];
    return survey;
}

/* Reads a line of up to four numbers, as in "7 13" or "7x13", and returns how many it has. Any
 * other line has none. */
static int read_numbers(struct span text, int numbers[4])
{
    enum { LONGEST_NUMBER = 4 };
    int count = 0;
    for (text = mzi_span_trim(text); !span_is_empty(text); count++) {
        const char *start = text.start;
        if (count == 4 || !mzi_span_take_number(&text, &numbers[count]) ||
            text.start - start > LONGEST_NUMBER)
            return 0;
        while (!span_is_empty(text) && (is_spacing(*text.start) || to_upper(*text.start) == 'X'))
            text.start++;
    }
    return count;
}

/* `above` is the row before the line, if that has just gone by. */
static bool is_row(const struct survey *survey, struct span text, struct span above)
{
    enum { WORD = 3 };
    if (!span_is_empty(above) && span_length(text) == span_length(above) &&
        *text.start == *above.start)
        return true;
    size_t common = 0, rare = 0, letters = 0;
    bool has_word = false;
    int last = 0;
    for (struct span rest = text; !span_is_empty(rest);) {
        int kind = take_kind(&rest);
        common += survey->is_common[kind];
        rare += !survey->is_common[kind] && !is_spacing(kind) && !is_usual_mark(kind);
        bool is_of_word = kind < ASCII_END && is_letter((char)kind) && !survey->is_common[kind];
        letters = is_of_word ? letters + (kind != last) : 0; /* "EEE" is a wide exit. */
        last = kind;
        has_word |= letters >= WORD;
    }
    int numbers[4];
    if (read_numbers(text, numbers) > 0)
        return common > 0 && span_length(mzi_span_trim(text)) >= survey->usual_length &&
               (survey->is_spaced || !has_spacing(text) || !span_is_empty(above));
    /* A row of blanks may have just a start and an exit of any glyph. */
    return !has_word && (rare <= common || rare <= 2);
}

/* ---- Blocks ---- */

/* Rows that follow each other, perhaps with blank lines between them. */
struct block {
    struct lines before; /* positioned before the first row */
    size_t last_line, rows;
};

/* Whether a line is a rule such as "=====", of a glyph that the text below does not have. */
static bool is_underline(struct span line, struct span text)
{
    line = mzi_span_trim(line);
    for (const char *at = line.start; at < line.end; at++)
        if (*at != *line.start)
            return false;
    return span_length(line) >= 3 && !memchr(line.end, *line.start, (size_t)(text.end - line.end));
}

/* Whether a line is a comment such as "#" or "#1", if an outer wall follows it. */
static bool is_comment(const struct survey *survey, struct span line)
{
    for (const char *at = line.start; at < line.end; at++)
        if (is_usual_mark(*at))
            return false;
    return span_take(&line, '#') &&
           2 * (1 + span_length(mzi_span_trim(line))) <= survey->usual_length;
}

/* Whether a line is as long as any, and mostly the glyph that it begins with. */
static bool is_solid(const struct survey *survey, struct span line)
{
    size_t alike = 0, cells = 0;
    line = mzi_span_trim(line);
    for (const char *at = line.start; at < line.end; at++) {
        alike += *at == *line.start;
        cells += *at == ' ' || !is_spacing(*at);
    }
    return span_length(line) >= survey->usual_length && 4 * alike >= 3 * cells;
}

static struct span first_row(struct block block)
{
    struct line line = {0};
    mzi_lines_next(&block.before, &line);
    return line.text;
}

/* The block has more than one row. */
static void drop_first_row(struct block *block)
{
    block->rows--;
    do
        mzi_lines_next(&block->before, &(struct line){0});
    while (is_blank_line(first_row(*block)));
}

/* Drops the first lines of a block, if they belong to a title. */
static void drop_heading(const struct survey *survey, struct span text, struct block *block)
{
    enum { FEWEST_ROWS = 3 };
    if (block->rows > FEWEST_ROWS && block->before.number > 0 &&
        is_underline(first_row(*block), text))
        drop_first_row(block);
    struct block rest = *block;
    while (rest.rows > FEWEST_ROWS && is_comment(survey, first_row(rest)))
        drop_first_row(&rest);
    if (rest.rows < block->rows && is_solid(survey, first_row(rest)))
        *block = rest;
}

/* Finds the block with the most rows. Returns false if there is another that is nearly as large. */
static bool find_block(struct span text, struct block *best)
{
    struct survey survey = survey_text(text);
    struct block block = {0};
    size_t second = 0;
    struct span above = {0};
    struct lines lines = lines_of(text), before = lines;
    for (bool more = true; more; before = lines) {
        struct line line;
        more = mzi_lines_next(&lines, &line);
        if (more && is_blank_line(line.text))
            continue;
        if (more && is_row(&survey, line.text, above)) {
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
    for (block->before = lines; mzi_lines_next(&lines, &line);
         block->rows += line.number == block->last_line)
        block->last_line = is_blank_line(line.text) ? block->last_line : line.number;
    return true;
}

/* ---- Taking the rows ---- */

static void read_stated_size(struct importer *importer, const struct block *block)
{
    int found = 0, size[2], numbers[4];
    struct lines lines = lines_of(importer->text);
    for (struct line line;
         found < 2 && lines.number < block->before.number && mzi_lines_next(&lines, &line);)
        for (int i = 0, count = read_numbers(line.text, numbers); i < count && found < 2; i++)
            size[found++] = numbers[i];
    if (found == 2)
        memcpy(importer->stated, size, sizeof size);
}

/* A blank line can be a row of floor that an editor has trimmed. It cannot be if no row has a
 * blank, or nearly all begin with the same glyph, as they do with a wall down the side. */
static bool may_have_blank_rows(const struct block *block)
{
    size_t alike = 0;
    bool has_blank = false;
    char first = 0;
    struct lines lines = block->before;
    for (struct line line; lines.number < block->last_line && mzi_lines_next(&lines, &line);) {
        if (is_blank_line(line.text))
            continue;
        first = (char)(first ? first : *line.text.start);
        alike += !is_blank(first) && (*line.text.start == first || *line.text.start == '|');
        has_blank |= memchr(line.text.start, ' ', span_length(line.text)) != NULL;
    }
    return has_blank && alike * 5 < block->rows * 4;
}

static void look_after_block(struct importer *importer, struct lines lines)
{
    for (struct line line; mzi_lines_next(&lines, &line); importer->blank_lines++) {
        if (is_blank_line(line.text))
            continue;
        importer->text_after = line;
        return;
    }
}

static void take_rows(struct importer *importer, const struct block *block)
{
    size_t height = block->last_line - block->before.number;
    bool is_double_spaced = block->rows > 2 && height == 2 * block->rows - 1;
    bool is_stated = height == (size_t)importer->stated[0] || height == (size_t)importer->stated[1];
    bool keeps_blanks = !is_double_spaced && (is_stated || may_have_blank_rows(block));
    size_t width = 0;
    struct lines lines = block->before;
    for (struct source_row row; lines.number < block->last_line &&
                                row_count(importer) <= LONGEST_SIDE &&
                                mzi_lines_next(&lines, &row.line);) {
        row.text = row.line.text;
        /* Blanks that fill the whole width were typed on purpose. */
        width = width ? width : mzi_utf8_count(row.text);
        bool is_full = !is_double_spaced && span_length(row.text) == width;
        if (keeps_blanks || is_full || !is_blank_line(row.text))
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
    while (!span_is_empty(text) && (is_blank(*text.start) || strchr("\r\n", *text.start)))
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
        if (!find_block(importer->text, &block))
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
