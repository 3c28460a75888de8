/* Tells which glyph is the wall. */
#include "maze/import/layout.h"

#include <stdlib.h>

/* ---- Kinds of glyph ---- */

static bool is_digit_glyph(uint32_t c)
{
    return c >= '0' && c <= '9';
}

/* Walls that are drawn with these take several glyphs, which all mean the same. */
static bool is_line_drawing(uint32_t c)
{
    return c == '+' || c == '-' || c == '|' || (c >= 0x2500 && c <= 0x257F);
}

static bool is_moving_ai_ground(uint32_t c)
{
    return c == '.' || c == 'G' || c == 'S';
}

static bool is_moving_ai_wall(uint32_t c)
{
    return c != ' ' && !is_moving_ai_ground(c);
}

/* ---- The border ---- */

/* The glyph that runs all round these columns but for marks and a few gaps, or NO_GLYPH. Few digits
 * may differ, or a grid of random ones and zeroes would often pass. */
static int glyph_of_border(const struct sheet *sheet, struct columns columns)
{
    enum { GAPS = 4, GAPS_AMONG_DIGITS = 3, A_GAP_IN_EVERY = 12 };
    struct border border = {sheet->rows, columns.first, columns.last};
    int length = mzi_border_length(border), counts[MOST_GLYPHS] = {0}, best = BLANK, gaps = 0;
    for (int i = 0; i < length; i++) {
        mzc_cell cell = mzi_border_cell(border, i);
        int glyph = sheet_row(sheet, cell.row)[cell.col];
        best = ++counts[glyph] > counts[best] ? glyph : best;
    }
    for (int glyph = 0; glyph < sheet->glyph_count; glyph++)
        if (glyph != best && (glyph == BLANK || sheet->counts[glyph] > 2)) /* The rest are marks. */
            gaps += counts[glyph];
    uint32_t c = sheet->glyphs[best];
    bool has_few_gaps =
        gaps <= (is_digit_glyph(c) ? GAPS_AMONG_DIGITS : GAPS) || gaps * A_GAP_IN_EVERY <= length;
    return sheet->rows > 2 && has_few_gaps && counts[best] * 2 > length && c != ' ' && c != '.'
               ? best
               : NO_GLYPH;
}

/* Blank columns at the sides are floor in an open maze whose floor is blank, and otherwise an
 * indent or trailing blanks. Returns the glyph of the border, or NO_GLYPH. */
static int drop_margins(struct sheet *sheet)
{
    struct columns used = mzi_used_columns(sheet);
    size_t margins = (size_t)sheet->rows * (size_t)(sheet->cols - 1 - used.last + used.first);
    int border = glyph_of_border(sheet, used);
    if (margins > 0 && (border != NO_GLYPH || sheet->counts[BLANK] == margins))
        mzi_sheet_keep_columns(sheet, used.first, used.last, 1);
    return border;
}

/* ---- The wall ---- */

/* The commonest usual wall but `except` that fills at least one cell in `one_in`, or NO_GLYPH. */
static int usual_wall(const struct sheet *sheet, int except, size_t one_in)
{
    int best = NO_GLYPH;
    for (int glyph = 0; glyph < sheet->glyph_count; glyph++)
        if (glyph != except && mzi_is_usual_wall(sheet->glyphs[glyph]) &&
            sheet->counts[glyph] * one_in >= sheet_area(sheet) &&
            (best == NO_GLYPH || sheet->counts[glyph] > sheet->counts[best]))
            best = glyph;
    return best;
}

static bool refuse_either(struct importer *importer, int one, int other)
{
    const uint32_t *glyphs = importer->sheet.glyphs;
    importer->is_a_maze = true;
    return REFUSE_TEXT(importer, MZC_CODE_UNCLEAR_WALL,
                       "either %s or %s could be the wall; say which with --wall",
                       mzi_describe_char(glyphs[one]).text, mzi_describe_char(glyphs[other]).text);
}

static bool may_be_wall(const struct sheet *sheet, int glyph)
{
    return glyph != NO_GLYPH && glyph != BLANK && sheet->glyphs[glyph] != '.';
}

/* Whether a glyph is common enough to be the wall or the floor, rather than a mark or an item. */
static bool is_common(const struct sheet *sheet, int glyph)
{
    enum { ONE_IN = 10 };
    return glyph != NO_GLYPH && sheet->counts[glyph] > 2 &&
           sheet->counts[glyph] * ONE_IN >= sheet_area(sheet);
}

/* A "frame" is a border whose glyph is nowhere inside it, so the inner walls can have another. */
static bool is_frame(const struct sheet *sheet, int border)
{
    for (int row = 1; row < sheet->rows - 1 && border != NO_GLYPH; row++)
        if (memchr(sheet_row(sheet, row) + 1, border, (size_t)sheet->cols - 2))
            return false;
    return border != NO_GLYPH;
}

/* Of the two commonest glyphs in a frame, a usual wall is the wall. If neither is one and both
 * could be, it is unclear. Otherwise the only walls are the frame and any '#'. */
static bool guess_wall_in_frame(struct importer *importer, int frame)
{
    struct sheet inside = importer->sheet;
    inside.counts[frame] = 0;
    int one = mzi_sheet_commonest(&inside, frame), other = mzi_sheet_commonest(&inside, one);
    bool has_hashes = mzi_sheet_count_of(&inside, '#') > 0 && importer->start.glyph != '#' &&
                      importer->exit.glyph != '#';
    importer->wall = has_hashes ? mzi_sheet_find(&inside, '#') : frame;
    if (!is_common(&inside, other))
        return true;
    bool is_usual = mzi_is_usual_wall(inside.glyphs[one]);
    if (is_usual != mzi_is_usual_wall(inside.glyphs[other]))
        importer->wall = is_usual ? one : other;
    else if (may_be_wall(&inside, one) && may_be_wall(&inside, other))
        importer->wall = NO_GLYPH;
    return importer->wall != NO_GLYPH || refuse_either(importer, one, other);
}

/* The commonest glyph inside a frame but the wall. If it is rare or NO_GLYPH, the frame is itself
 * the floor, and runs round a block of walls. */
static int floor_in_frame(const struct sheet *sheet, int frame, int wall)
{
    struct sheet inside = *sheet;
    inside.counts[frame] = 0;
    int floor = mzi_sheet_commonest(&inside, wall);
    return floor == frame ? NO_GLYPH : floor;
}

static void join_frame_to_wall(struct sheet *sheet, int frame, int wall)
{
    for (size_t i = 0, area = sheet_area(sheet); i < area; i++)
        if (sheet->cells[i] == frame)
            sheet->cells[i] = (uint8_t)wall;
    mzi_sheet_recount(sheet);
}

/* Says what is known of a sheet with no closed border and no usual wall. */
static bool refuse_wall(struct importer *importer)
{
    const struct sheet *sheet = &importer->sheet;
    int one = mzi_sheet_commonest(sheet, NO_GLYPH), other = mzi_sheet_commonest(sheet, one);
    if (sheet->rows > 1 && other != NO_GLYPH && is_digit_glyph(sheet->glyphs[one]) &&
        is_digit_glyph(sheet->glyphs[other]))
        return refuse_either(importer, one, other);
    importer->is_a_maze = sheet->rows > 2 && is_common(sheet, other) &&
                          (sheet->counts[one] + sheet->counts[other]) * 10 >= sheet_area(sheet) * 9;
    if (!importer->is_a_maze)
        return REFUSE_TEXT(importer, MZC_CODE_NO_MAZE,
                           "this is no maze that can be read, as it has no closed border and no "
                           "usual wall; if one character a cell is the wall, give it with --wall");
    if (may_be_wall(sheet, one) && may_be_wall(sheet, other))
        return refuse_either(importer, one, other);
    return REFUSE_TEXT(
        importer, MZC_CODE_UNCLEAR_WALL,
        "there is no closed border and no usual wall; if %s is the wall, say so "
        "with --wall",
        mzi_describe_char(sheet->glyphs[may_be_wall(sheet, one) ? one : other]).text);
}

static bool guess_wall(struct importer *importer, int border)
{
    enum { WALLS_ARE_ONE_IN = 100, RIVALS_ARE_ONE_IN = 10 };
    const struct sheet *sheet = &importer->sheet;
    int wall = border != NO_GLYPH ? border : usual_wall(sheet, NO_GLYPH, WALLS_ARE_ONE_IN);
    int rival = usual_wall(sheet, wall, RIVALS_ARE_ONE_IN);
    bool is_obvious = border != NO_GLYPH && (mzi_is_usual_wall(sheet->glyphs[wall]) ||
                                             is_line_drawing(sheet->glyphs[wall]));
    if (wall != NO_GLYPH && rival != NO_GLYPH && !is_obvious)
        return refuse_either(importer, wall, rival);
    importer->wall = wall;
    return wall != NO_GLYPH || refuse_wall(importer);
}

/* Whether three glyphs fill most of the sheet, as they do not in prose or a table. */
static bool has_few_glyphs(const struct sheet *sheet)
{
    size_t most[3] = {0};
    for (int glyph = 0; glyph < sheet->glyph_count; glyph++) {
        size_t *least = &most[most[1] < most[0]];
        least = most[2] < *least ? &most[2] : least;
        *least = sheet->counts[glyph] > *least ? sheet->counts[glyph] : *least;
    }
    return (most[0] + most[1] + most[2]) * 3 >= sheet_area(sheet) * 2;
}

/* Whether a sheet has nothing but '+', '-' and two marks, so that one of those is its floor. */
static bool is_plus_and_minus(const struct sheet *sheet)
{
    return mzi_sheet_count_of(sheet, '+') + mzi_sheet_count_of(sheet, '-') + 2 >= sheet_area(sheet);
}

/* Gives all kinds of wall one glyph, and all kinds of ground another, unless the caller has told
 * them apart. Any line that is given as the wall stands for all lines. */
static void merge_glyphs(struct importer *importer)
{
    enum { WALLS_ARE_ONE_IN = 10 };
    struct sheet *sheet = &importer->sheet;
    uint32_t corner = sheet->glyphs[sheet->cells[mzi_used_columns(sheet).first]];
    uint32_t given = importer->given_wall;
    if (importer->is_moving_ai) {
        if (!importer->start.glyph && !importer->exit.glyph && !given)
            mzi_sheet_merge(sheet, is_moving_ai_ground);
        if (!given)
            importer->wall = mzi_sheet_merge(sheet, is_moving_ai_wall);
    } else if (is_line_drawing(corner) && !is_plus_and_minus(sheet)) {
        if (corner == '-' && (given || usual_wall(sheet, NO_GLYPH, WALLS_ARE_ONE_IN) != NO_GLYPH))
            return; /* '-' is a common floor too. */
        int lines = mzi_sheet_merge(sheet, is_line_drawing);
        importer->wall = is_line_drawing(given) ? lines : NO_GLYPH;
    }
}

bool mzi_find_wall(struct importer *importer)
{
    struct sheet *sheet = &importer->sheet;
    if (importer->wall == NO_GLYPH)
        mzi_drop_parting_blanks(importer);
    if (importer->wall == NO_GLYPH)
        merge_glyphs(importer);
    int border = drop_margins(sheet);
    bool has_frame = importer->wall == NO_GLYPH && is_frame(sheet, border);
    if (importer->wall == NO_GLYPH && importer->given_wall) {
        importer->wall = mzi_sheet_find(sheet, importer->given_wall);
        if (importer->wall == NO_GLYPH)
            return REFUSE_TEXT(importer, MZC_CODE_UNCLEAR_WALL, "the grid has no %s to be its wall",
                               mzi_describe_char(importer->given_wall).text);
    } else if (importer->wall == NO_GLYPH && !importer->is_moving_ai) {
        if (border == NO_GLYPH && !has_few_glyphs(sheet))
            return REFUSE_TEXT(
                importer, MZC_CODE_NO_MAZE,
                "this is no maze: it has no grid of walls with one character a cell");
        if (!(has_frame ? guess_wall_in_frame(importer, border) : guess_wall(importer, border)))
            return false;
    }
    if (has_frame && importer->wall != NO_GLYPH && importer->wall != border &&
        is_common(sheet, floor_in_frame(sheet, border, importer->wall))) {
        join_frame_to_wall(sheet, border, importer->wall);
        border = importer->wall;
    }
    importer->is_closed = border != NO_GLYPH && border == importer->wall;
    importer->is_a_maze = sheet->rows > 1;
    return true;
}

/* ---- The floor ---- */

int mzi_glyph_of_floor(const struct importer *importer, int wall)
{
    const struct sheet *sheet = &importer->sheet;
    int floor = BLANK;
    for (int glyph = BLANK + 1; glyph < sheet->glyph_count; glyph++) {
        uint32_t c = sheet->glyphs[glyph];
        bool is_mark = c && (c == importer->start.glyph || c == importer->exit.glyph);
        if (glyph != wall && !is_mark &&
            (floor == wall || sheet->counts[glyph] > sheet->counts[floor]))
            floor = glyph;
    }
    return floor;
}

/* An open field has floor all round it, which passes for a closed border. That is in doubt unless
 * only one of the two glyphs looks like a wall. */
bool mzi_wall_is_in_doubt(const struct importer *importer)
{
    const struct sheet *sheet = &importer->sheet;
    int floor = mzi_glyph_of_floor(importer, importer->wall);
    if (importer->given_wall || importer->is_moving_ai || importer->has_thin_walls ||
        (!may_be_wall(sheet, floor) && sheet->counts[floor] > 0))
        return false;
    uint32_t wall = sheet->glyphs[importer->wall];
    bool looks_like_wall = mzi_is_usual_wall(wall) || (is_line_drawing(wall) && wall != '-');
    return !looks_like_wall || mzi_is_usual_wall(sheet->glyphs[floor]);
}

/* Inside its border a maze is about half wall, and an open field far more than half floor. */
static bool is_nearly_solid(const struct importer *importer)
{
    const struct sheet *sheet = &importer->sheet;
    size_t walls = 0, cells = 0;
    for (int row = 1; row < sheet->rows - 1; row++)
        for (int col = 1; col < sheet->cols - 1; col++, cells++)
            walls += sheet_row(sheet, row)[col] == importer->wall;
    return 3 * walls > 2 * cells;
}

/* Whether all the floor is joined to the start, as the scattered rocks of a field would not be. */
static mzc_status is_connected(const mzc_maze *maze, bool *out)
{
    size_t area = (size_t)maze->rows * (size_t)maze->cols, reached = 0;
    uint32_t *distances = malloc(area * sizeof *distances);
    mzc_maze_finder *finder = NULL;
    mzc_status status =
        distances ? mzc_maze_finder_new(maze, MZC_MAZE_WALLS_ONLY, &finder) : MZC_ERR_MEMORY;
    if (status == MZC_OK)
        status = mzc_maze_finder_distances(finder, maze_cell(maze, maze->start), distances, area);
    for (size_t i = 0; status == MZC_OK && i < area; i++)
        reached += distances[i] != MZC_MAZE_NO_WALK;
    *out = reached == (size_t)maze_landings(maze) + maze->counts[MZC_TILE_EXIT];
    mzc_maze_finder_free(finder);
    free(distances);
    return status;
}

bool mzi_confirm_wall(struct importer *importer, const mzc_maze *maze)
{
    size_t length;
    mzc_status status = mzc_maze_shortest_length(maze, &length);
    bool is_confirmed = length > 0 && !is_nearly_solid(importer);
    if (!is_confirmed && length > 1) /* A walk of one step crosses no floor, and shows nothing. */
        status = is_connected(maze, &is_confirmed);
    importer->reporter->out_of_memory |= status != MZC_OK;
    if (status != MZC_OK || is_confirmed)
        return status == MZC_OK;
    int wall = importer->wall;
    importer->wall = NO_GLYPH;
    return refuse_either(importer, wall, mzi_glyph_of_floor(importer, wall));
}
