#include "maze/import/survey.h"

#include "core/lines.h"
#include "maze/import/sheet.h"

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

static bool has_spacing(struct span text)
{
    for (text = mzi_span_trim(text); !span_is_empty(text); text.start++)
        if (is_spacing(*text.start))
            return true;
    return false;
}

/* How often a kind is met, and in how many lines. */
struct frequency {
    size_t times, lines;
};

static bool is_common(int kind, struct frequency of_kind, struct frequency of_all)
{
    enum { ONE_IN = 14, MANY_LINES = 4 };
    /* A large room has little wall, but has it in row after row. */
    bool is_bit = kind == '0' || kind == '1';
    if ((is_bit || kind == ASCII_END || mzi_is_usual_wall((uint32_t)kind)) &&
        of_kind.lines >= MANY_LINES && of_kind.lines * ONE_IN > of_all.lines)
        return true;
    /* Above a tiny grid, each letter of a title or digit of a size is a large share. */
    bool may_be_heading = !is_bit && (is_digit((char)kind) || is_letter((char)kind));
    if (may_be_heading && of_kind.times <= 2 && of_all.lines > 2)
        return false;
    return of_kind.times * ONE_IN > of_all.times;
}

struct survey mzi_survey_text(struct span text)
{
    enum { MOST_KINDS_IN_A_ROW = 8 };
    struct survey survey = {0};
    struct frequency of_kind[KINDS] = {{0}}, of_all = {0};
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
        if (count == 0 || count > MOST_KINDS_IN_A_ROW)
            continue;
        for (int i = 0; i < count; i++) {
            of_all.times += seen[i];
            of_kind[kinds[i]].times += seen[i];
            of_kind[kinds[i]].lines++;
        }
        of_all.lines++;
        bool is_spaced = has_spacing(content);
        line_counts[is_spaced]++;
        if (span_length(content) > longest[is_spaced])
            longest[is_spaced] = span_length(content);
    }
    survey.is_spaced = line_counts[true] >= line_counts[false];
    survey.usual_length = longest[survey.is_spaced];
    int common_kinds = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        survey.is_common[kind] = is_common(kind, of_kind[kind], of_all);
        common_kinds += survey.is_common[kind];
    }
    survey.has_blank_floor = common_kinds == 1;
    /* Between wide thin walls, the upright lines and the posts are few. */
    survey.is_common['|'] |= survey.is_common['-'];
    survey.is_common['+'] |= survey.is_common['-'];
    return survey;
}

int mzi_read_numbers(struct span text, int numbers[4])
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

bool mzi_is_row(const struct survey *survey, struct span text, struct span above)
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
    /* A row of blanks may have just a start and an exit of any glyph. */
    if (mzi_read_numbers(text, (int[4]){0}) == 0)
        return !has_word && (rare <= common || rare <= 2);

    /* A short line of numbers is a size or a cell, unless it is wall between blank floor. */
    bool is_in_grid = !span_is_empty(above);
    if (survey->has_blank_floor && rare == 0 &&
        (is_in_grid || span_length(text) >= survey->usual_length))
        return true;
    return common > 0 && span_length(mzi_span_trim(text)) >= survey->usual_length &&
           (survey->is_spaced || !has_spacing(text) || is_in_grid);
}

bool mzi_has_cell_glyph(const struct survey *survey, struct span text)
{
    while (!span_is_empty(text)) {
        int kind = take_kind(&text);
        if (survey->is_common[kind] || is_usual_mark(kind))
            return true;
    }
    return false;
}
