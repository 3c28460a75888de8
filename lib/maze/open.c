/* From bytes, a path or a stream to a maze: by the strict parser, or by importing. */
#include "core/text.h"
#include "maze/import/import.h"
#include "maze/parse/options.h"
#include "maze/parse/parse.h"

#define INPUT_LIMIT MEBIBYTE
#define LARGE_INPUT_LIMIT (512 * MEBIBYTE)

/* ---- Which format it is ---- */

static bool has_grid_tag(struct span text)
{
    struct lines lines = lines_of(text);
    for (struct line line; mzi_lines_next(&lines, &line);) {
        const char *tag = mzi_option_tag(line.text);
        if (tag && strcmp(tag, "CharMaze") == 0)
            return true;
    }
    return false;
}

/* Imports a text without a report, and gives NULL if it is refused. */
static mzc_maze *import_quietly(struct span text, struct reporter *reporter, struct buffer *note)
{
    struct reporter quiet = {0};
    mzc_maze *maze = mzi_import_maze(text, (mzc_maze_import_options){0}, &quiet, note);
    reporter->out_of_memory |= quiet.out_of_memory;
    return maze;
}

/* Whether the importer has found a wider grid, or one that an indent has shifted, or one that is
 * narrower and yet has other walls, because blanks part its cells. */
static bool has_other_columns(const mzc_maze *foreign, const mzc_maze *maze)
{
    mzc_cell start = maze_cell(maze, maze->start);
    return foreign->cols > maze->cols ||
           foreign->start != maze_index(foreign, start.row, start.col) ||
           (foreign->cols < maze->cols &&
            foreign->counts[MZC_TILE_WALL] != maze->counts[MZC_TILE_WALL]);
}

/* Whether text that the strict parser has passed over is more of the grid, and not a remark. */
static bool has_more_grid(struct span text, const mzc_maze *maze, bool has_longer_rows,
                          struct reporter *reporter)
{
    struct buffer note = {0};
    mzc_maze *foreign = import_quietly(text, reporter, &note);
    bool has_more = foreign && (foreign->rows > maze->rows ||
                                (has_longer_rows && has_other_columns(foreign, maze)));
    mzi_buffer_release(&note);
    mzc_maze_free(foreign);
    return has_more;
}

/* Many foreign mazes begin with two numbers, as our old format does. One is ours only if the strict
 * parser takes the whole of its grid. */
static bool is_our_format(struct span text, struct reporter *reporter)
{
    if (has_grid_tag(text))
        return true;
    mzc_report *report;
    mzc_maze *maze = NULL;
    mzc_status status = mzc_report_new(&report);
    struct reporter strict = mzi_reporter_begin(report);
    if (status == MZC_OK)
        status = mzi_parse_maze(text, PARSE_TO_IMPORT, &strict, &maze);
    reporter->out_of_memory |= status == MZC_ERR_MEMORY || strict.out_of_memory;
    bool has_more_lines = false, has_longer_rows = false;
    for (size_t i = 0; i < mzc_report_count(report); i++) {
        mzc_code code = mzc_diagnostic_code(mzc_report_get(report, i));
        has_more_lines |= code == MZC_CODE_TEXT_AFTER_GRID;
        has_longer_rows |= code == MZC_CODE_TRAILING_TEXT;
    }
    bool is_ours = status == MZC_OK;
    if (is_ours && (has_more_lines || has_longer_rows))
        is_ours = !has_more_grid(text, maze, has_longer_rows, reporter);
    mzc_maze_free(maze);
    mzc_report_free(report);
    return is_ours;
}

/* ---- Reading ---- */

/* If the strict parser has refused what looks like a foreign maze, the report's note says so. */
static void note_foreign_maze(struct span text, struct reporter *reporter)
{
    if (!reporter->report || is_our_format(text, reporter))
        return;
    struct buffer note = {0};
    mzc_maze_free(import_quietly(text, reporter, &note));
    mzi_report_note(reporter, &note);
}

static void parse(struct span text, unsigned flags, struct reporter *reporter, mzc_maze **out)
{
    mzc_status status =
        mzi_parse_maze(text, flags & MZC_MAZE_LARGE ? PARSE_LARGE : PARSE_STANDARD, reporter, out);
    reporter->out_of_memory |= status == MZC_ERR_MEMORY;
    if (status == MZC_ERR_INPUT)
        note_foreign_maze(text, reporter);
}

/* The maze is new, so nothing shares it yet. */
static void turn_into_walls(mzc_maze *maze, int warp)
{
    for (size_t cell = 0; cell < maze_area(maze); cell++)
        if (maze->tiles[cell] == warp)
            maze->tiles[cell] = MZC_TILE_WALL;
    maze->glyphs.of[MZC_TILE_WALL] = maze->glyphs.of[warp];
    maze->glyphs.set = (maze->glyphs.set & ~TILE_BIT(warp)) | TILE_BIT(MZC_TILE_WALL);
    mzi_glyphs_complete(&maze->glyphs);
    maze->old_format = false;
    memset(maze->counts, 0, sizeof maze->counts);
    mzi_maze_finish(maze);
}

static void import_our_format(struct span text, struct reporter *reporter, struct buffer *note,
                              mzc_maze **out)
{
    reporter->out_of_memory |=
        mzi_parse_maze(text, PARSE_TO_IMPORT, reporter, out) == MZC_ERR_MEMORY;
    if (!*out)
        return;
    mzi_buffer_printf(note, "%d x %d, in our own format", (*out)->rows, (*out)->cols);
    int warp = mzi_warp_meant_as_wall(*out);
    if (warp == NO_TILE)
        return;
    mzi_buffer_printf(note, ", but with \"%s\" as the wall", (*out)->glyphs.text[warp]);
    turn_into_walls(*out, warp);
}

static void import(struct span text, mzc_maze_import_options options, struct reporter *reporter,
                   mzc_maze **out)
{
    struct buffer note = {0};
    if (!options.wall && !options.start && !options.exit && is_our_format(text, reporter))
        import_our_format(text, reporter, &note, out);
    else
        *out = mzi_import_maze(text, options, reporter, &note);
    mzi_report_note(reporter, &note);
}

/* A NULL `options` asks for the strict parser. */
static mzc_status open_maze(struct source source, unsigned flags,
                            const mzc_maze_import_options *options, mzc_report *report,
                            mzc_maze **out)
{
    CLEAR_RESULT(out, NULL);
    struct reporter reporter = mzi_reporter_begin(report);
    if (!out || (flags & ~MZC_MAZE_LARGE) || (options && !mzi_import_options_are_valid(*options)))
        return MZC_ERR_ARGUMENT;
    struct text text;
    mzc_status status = mzi_text_open(
        source, flags & MZC_MAZE_LARGE ? LARGE_INPUT_LIMIT : INPUT_LIMIT, &reporter, &text);
    if (status != MZC_OK)
        return status;
    if (options)
        import(text.span, *options, &reporter, out);
    else
        parse(text.span, flags, &reporter, out);
    mzi_text_close(&text);
    status = mzi_reporter_status(&reporter);
    if (status != MZC_OK) {
        mzc_maze_free(*out);
        *out = NULL;
    }
    return status;
}

mzc_status mzc_maze_parse(const char *text, size_t length, unsigned flags, mzc_report *report,
                          mzc_maze **out)
{
    return open_maze((struct source){.bytes = text, .length = length}, flags, NULL, report, out);
}

mzc_status mzc_maze_load(const char *path, unsigned flags, mzc_report *report, mzc_maze **out)
{
    return open_maze((struct source){.path = path}, flags, NULL, report, out);
}

mzc_status mzc_maze_read(FILE *stream, unsigned flags, mzc_report *report, mzc_maze **out)
{
    return open_maze((struct source){.stream = stream}, flags, NULL, report, out);
}

mzc_status mzc_maze_import(const char *text, size_t length, mzc_maze_import_options options,
                           mzc_report *report, mzc_maze **out)
{
    return open_maze((struct source){.bytes = text, .length = length}, MZC_MAZE_LARGE, &options,
                     report, out);
}

mzc_status mzc_maze_import_stream(FILE *stream, mzc_maze_import_options options, mzc_report *report,
                                  mzc_maze **out)
{
    return open_maze((struct source){.stream = stream}, MZC_MAZE_LARGE, &options, report, out);
}
