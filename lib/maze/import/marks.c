/* Tells where the start and the exits are: from the caller, from the usual marks, or from the gaps
 * in the border. */
#include "maze/import/importer.h"

/* ---- The usual marks ---- */

/* Each pair is the mark of a start and that of an exit. Pairs of the same case are tried first, so
 * that a stray "g" does not put "S" with "E" in doubt. */
#define SAME_CASE_PAIRS "SE SG SF AB P. 23 se sg sf ab"
#define MIXED_CASE_PAIRS "Se Sg Sf Ab sE sG sF aB"

/* French mazes go from "départ" to "fin", and their "S" is a "sortie", or exit. So with both "D"
 * and "S" the start is in doubt. A "D" without an "F" could as well be a door or a destination. */
#define FRENCH_PAIR "DF"

/* Whether the sheet has a glyph that is neither the wall nor the floor. */
static bool has_mark(const struct importer *importer, char c)
{
    enum { SURELY_NO_FLOOR = 3 };
    const struct sheet *sheet = &importer->sheet;
    int glyph = mzi_sheet_find(sheet, (uint32_t)c);
    if (glyph == NO_GLYPH || glyph == importer->wall || sheet->counts[glyph] == 0 ||
        importer->is_moving_ai ||
        (importer->start.glyph == (uint32_t)c || importer->exit.glyph == (uint32_t)c))
        return false;
    if (c == '.')
        return sheet->counts[glyph] == 1 && mzi_sheet_count_of(sheet, 'P') == 1;
    if (c == 'D')
        return sheet->counts[glyph] == 1 && mzi_sheet_count_of(sheet, 'F') > 0;
    if (c == 'G' && mzi_sheet_count_of(sheet, 'P') == 1 && mzi_sheet_count_of(sheet, 'S') == 0)
        return false; /* Beside Pac-Man, it is a ghost. */
    if (is_digit(c))
        return mzi_sheet_count_of(sheet, '0') > 0 && mzi_sheet_count_of(sheet, '1') > 0;
    return sheet->counts[glyph] <= SURELY_NO_FLOOR ||
           glyph != mzi_sheet_commonest(sheet, importer->wall);
}

/* The marks that could be meant for one of the two ends. */
struct candidates {
    char first, second;
};

static void offer(struct candidates *candidates, char c)
{
    if (!candidates->first)
        candidates->first = c;
    else if (c != candidates->first)
        candidates->second = c;
}

static bool choose(struct importer *importer, struct mark *mark, struct candidates candidates,
                   const char *what)
{
    if (mark->is_known || !candidates.first)
        return true;
    *mark = (struct mark){!candidates.second, .glyph = (uint32_t)candidates.first};
    return !candidates.second ||
           REFUSE_TEXT(importer, MZC_CODE_UNCLEAR_MARKS,
                       "either \"%c\" or \"%c\" could be the %s; say which with --%s",
                       candidates.first, candidates.second, what, what);
}

/* With `in_pairs`, a mark counts only if its partner is there too, or has been given. */
static bool find_usual_marks(struct importer *importer, const char *pairs, bool in_pairs)
{
    struct candidates start = {0}, exit = {0};
    for (size_t i = 0; i < strlen(pairs); i += sizeof "SE") {
        bool has_start = has_mark(importer, pairs[i]), has_exit = has_mark(importer, pairs[i + 1]);
        if (has_start && (has_exit || importer->exit.is_known || !in_pairs))
            offer(&start, pairs[i]);
        if (has_exit && (has_start || importer->start.is_known || !in_pairs))
            offer(&exit, pairs[i + 1]);
    }
    return choose(importer, &importer->start, start, "start") &&
           choose(importer, &importer->exit, exit, "exit");
}

/* ---- Gaps ---- */

static bool is_before(mzc_cell a, mzc_cell b)
{
    return a.row != b.row ? a.row < b.row : a.col < b.col;
}

static bool is_at(const struct importer *importer, const struct mark *mark, mzc_cell cell)
{
    const struct sheet *sheet = &importer->sheet;
    return mark->is_known &&
           (mark->glyph ? sheet->glyphs[sheet_row(sheet, cell.row)[cell.col]] == mark->glyph
                        : cell.row == mark->cell.row && cell.col == mark->cell.col);
}

static bool is_wall_at(const struct importer *importer, mzc_cell cell)
{
    return sheet_row(&importer->sheet, cell.row)[cell.col] == importer->wall;
}

/* Counts the gaps in a closed border that hold no known mark, and gives the first cell of two of
 * them. A gap can be several cells wide. */
static int find_gaps(const struct importer *importer, mzc_cell gaps[2])
{
    struct border border = {importer->sheet.rows, 0, importer->sheet.cols - 1};
    int length = mzi_border_length(border), from = 0, count = 0, width = 0;
    while (!is_wall_at(importer, mzi_border_cell(border, from)))
        from++;
    mzc_cell first = {0};
    bool is_taken = false;
    for (int i = 1; i <= length; i++) {
        mzc_cell cell = mzi_border_cell(border, (from + i) % length);
        if (!is_wall_at(importer, cell)) {
            first = width++ == 0 || is_before(cell, first) ? cell : first;
            is_taken |=
                is_at(importer, &importer->start, cell) || is_at(importer, &importer->exit, cell);
            continue;
        }
        if (width > 0 && !is_taken)
            gaps[count++ % 2] = first;
        width = 0;
        is_taken = false;
    }
    return count;
}

static void use_gaps(struct importer *importer)
{
    mzc_cell gaps[2] = {0};
    int wanted = !importer->start.is_known + !importer->exit.is_known;
    if (!importer->is_closed || wanted == 0 || find_gaps(importer, gaps) != wanted)
        return;
    int first = wanted == 2 && is_before(gaps[1], gaps[0]);
    if (!importer->start.is_known)
        importer->start = (struct mark){true, .cell = gaps[first]};
    if (!importer->exit.is_known)
        importer->exit = (struct mark){true, .cell = gaps[wanted == 2 && !first]};
}

/* ---- Checking ---- */

static bool check_mark(struct importer *importer, const struct mark *mark, mzc_code code,
                       const char *what)
{
    const struct sheet *sheet = &importer->sheet;
    mzc_cell cell = mark->cell;
    if (!mark->is_known)
        return REFUSE_TEXT(importer, code, "no %s is marked; give its glyph or its cell with --%s",
                           what, what);
    if (mark->glyph && (mzi_sheet_count_of(sheet, mark->glyph) == 0 ||
                        mzi_sheet_find(sheet, mark->glyph) == importer->wall))
        return REFUSE_TEXT(importer, code, "the grid has no %s that could be the %s",
                           mzi_describe_char(mark->glyph).text, what);
    if (!mark->glyph && (cell.row >= sheet->rows || cell.col >= sheet->cols))
        return REFUSE_TEXT(importer, code,
                           "the %s %d,%d is outside the grid, which runs from 0,0 to %d,%d", what,
                           cell.row, cell.col, sheet->rows - 1, sheet->cols - 1);
    return mark->glyph || !is_wall_at(importer, cell) ||
           REFUSE_TEXT(
               importer, code, "the %s %d,%d is a wall; cells are ROW,COL, and count from 0,0%s",
               what, cell.row, cell.col,
               mzi_wall_is_in_doubt(importer) ? ". If that is floor, give the wall with --wall"
                                              : "");
}

/* Finds the one cell of the start. */
static bool place_start(struct importer *importer)
{
    const struct sheet *sheet = &importer->sheet;
    struct mark *start = &importer->start;
    if (start->glyph) {
        int glyph = mzi_sheet_find(sheet, start->glyph);
        start->cell = mzi_sheet_first_cell(sheet, glyph);
        if (sheet->counts[glyph] > 1)
            return REFUSE_TEXT(importer, MZC_CODE_MULTIPLE_STARTS,
                               "%zu cells have the start %s; choose one, as with --start %d,%d",
                               sheet->counts[glyph], mzi_describe_char(start->glyph).text,
                               start->cell.row, start->cell.col);
    }
    return !is_at(importer, &importer->exit, start->cell) ||
           REFUSE_TEXT(importer, MZC_CODE_UNCLEAR_MARKS, "the start and the exit are both at %d,%d",
                       start->cell.row, start->cell.col);
}

/* The message suggests the glyphs that only one cell has, as those are likely to be the marks. */
static bool refuse_unmarked(struct importer *importer)
{
    const struct sheet *sheet = &importer->sheet;
    struct quoted examples[2] = {{"ROW,COL"}, {"ROW,COL"}};
    for (int glyph = BLANK + 1, found = 0; glyph < sheet->glyph_count && found < 2; glyph++)
        if (sheet->counts[glyph] == 1 && glyph != importer->wall &&
            !mzi_char_is_invisible(sheet->glyphs[glyph]))
            examples[found++] = mzi_describe_char(sheet->glyphs[glyph]);
    return REFUSE_TEXT(importer, MZC_CODE_NO_START,
                       "no start or exit has a usual mark, and the border does not have just two "
                       "gaps; give their glyphs or cells, as with --start %s --exit %s",
                       examples[0].text, examples[1].text);
}

bool mzi_find_marks(struct importer *importer)
{
    if (!find_usual_marks(importer, SAME_CASE_PAIRS " " FRENCH_PAIR, true) ||
        !find_usual_marks(importer, MIXED_CASE_PAIRS, true) ||
        !find_usual_marks(importer, SAME_CASE_PAIRS, false))
        return false;
    use_gaps(importer);
    if (!importer->start.is_known && !importer->exit.is_known)
        return refuse_unmarked(importer);
    return check_mark(importer, &importer->start, MZC_CODE_NO_START, "start") &&
           check_mark(importer, &importer->exit, MZC_CODE_NO_EXIT, "exit") && place_start(importer);
}
