#include "common/maze_file.h"

#include "common/cli.h"
#include "common/diagnostics.h"
#include "common/terminal.h"

#include <errno.h>
#include <string.h>

/* This says where a maze is to be read from, and how. */
struct source {
    const char *name;
    FILE *stream; /* or NULL to open `name` */
    unsigned flags;
    mzc_maze_import_options options;
    mzc_report *report;
};

const char *maze_file_suggest_large(mzc_code code)
{
    bool over_a_limit = code == MZC_CODE_TOO_LARGE || code == MZC_CODE_INPUT_TOO_LARGE;
    return over_a_limit ? "--large raises the limit" : NULL;
}

static const char *suggest_import(mzc_code code)
{
    return code == MZC_CODE_WARPS_AS_WALLS ? "maze-tool import reads it so" : NULL;
}

static const char *suggest_either(mzc_code code)
{
    return suggest_import(code) ? suggest_import(code) : maze_file_suggest_large(code);
}

static mzc_status read_maze(const struct source *source, mzc_maze **out)
{
    if (!(source->flags & MAZE_FILE_IMPORT))
        return source->stream ? mzc_maze_read(source->stream, source->flags, source->report, out)
                              : mzc_maze_load(source->name, source->flags, source->report, out);
    FILE *stream = source->stream ? source->stream : fopen(source->name, "rb");
    if (!stream)
        return MZC_ERR_IO;
    mzc_status status = mzc_maze_import_stream(stream, source->options, source->report, out);
    int cause = errno;
    if (!source->stream)
        fclose(stream);
    errno = cause;
    return status;
}

/* Whether the strict parser would refuse the maze's clean file without MZC_MAZE_LARGE. */
static bool is_large(const mzc_maze *maze)
{
    enum { SURELY_LARGE = 1 << 14 };
    if (mzc_maze_rows(maze) * mzc_maze_cols(maze) > SURELY_LARGE)
        return true;
    char *text;
    mzc_maze *again;
    cli_must(mzc_maze_format(maze, &text));
    mzc_status status = mzc_maze_parse(text, strlen(text), 0, NULL, &again);
    mzc_maze_free(again);
    mzc_string_free(text);
    return status == MZC_ERR_INPUT;
}

/* Prints what the library made of a foreign maze. Returns whether all diagnostics should follow:
 * the strict parser can find a hundred faults in one, which would only bury the way in. */
static bool print_note(const struct source *source, const mzc_maze *maze, bool warns_of_size)
{
    enum { A_FEW_MISTAKES = 4 };
    const char *note = mzc_report_note(source->report);
    if (!note)
        return true;
    terminal_put_safely(stderr, source->name);
    if (source->flags & MAZE_FILE_IMPORT) {
        fprintf(stderr, ": %s %s%s\n", maze ? "read as" : "found", note,
                maze && warns_of_size && is_large(maze) ? "; the result needs --large" : "");
        return true;
    }
    fprintf(stderr,
            ": this looks like a maze in another format (%s); to read it, run: maze-tool import ",
            note);
    terminal_put_for_shell(stderr, source->stream ? "-" : source->name);
    fputc('\n', stderr);
    size_t faults = mzc_report_total(source->report, MZC_SEVERITY_ERROR) +
                    mzc_report_total(source->report, MZC_SEVERITY_WARNING);
    return faults <= A_FEW_MISTAKES;
}

static void check(const char *name, struct maze_file *file, mzc_report *report)
{
    mzc_status status = mzc_maze_check_keep_analysis(file->maze, report, &file->analysis);
    if (status == MZC_ERR_LIMIT)
        cli_error("%s has too many warps to tell whether it can be won", name);
    else
        cli_must(status);
}

static struct maze_file load(struct source source, enum maze_file_depth depth)
{
    struct maze_file file = {.status = EXIT_TROUBLE};
    cli_must(mzc_report_new(&source.report));
    cli_flush(); /* This keeps the order where both streams go to one place. */
    mzc_status status = read_maze(&source, &file.maze);
    if (status == MZC_OK || status == MZC_ERR_INPUT) {
        bool prints_all = print_note(&source, file.maze, depth == MAZE_FILE_AS_READ);
        if (status == MZC_OK && depth == MAZE_FILE_CHECKED)
            check(source.name, &file, source.report);
        bool is_limited = !(source.flags & (MZC_MAZE_LARGE | MAZE_FILE_IMPORT));
        diagnostic_hint *hint = is_limited ? suggest_either : suggest_import;
        if (prints_all)
            diagnostics_print(stderr, source.name, source.report, hint);
        else
            diagnostics_print_first_error(stderr, source.name, source.report, hint);
        file.warnings = mzc_report_total(source.report, MZC_SEVERITY_WARNING);
        file.status = status == MZC_OK ? EXIT_DONE : EXIT_REJECTED;
    } else if (status == MZC_ERR_ARGUMENT) {
        cli_usage_error(
            "--wall takes one character, and --start and --exit one character or ROW,COL");
    } else {
        cli_read_error(source.name, status);
    }
    mzc_report_free(source.report);
    return file;
}

static struct source source_of(const char *argument, unsigned flags)
{
    bool is_stdin = strcmp(argument, "-") == 0;
    return (struct source){is_stdin ? "<stdin>" : argument, is_stdin ? stdin : NULL,
                           .flags = flags};
}

struct maze_file maze_file_load(const char *path, unsigned flags)
{
    return load((struct source){path, .flags = flags}, MAZE_FILE_CHECKED);
}

struct maze_file maze_file_load_argument(const char *argument, unsigned flags,
                                         enum maze_file_depth depth)
{
    return load(source_of(argument, flags), depth);
}

struct maze_file maze_file_import(const char *argument, mzc_maze_import_options options)
{
    struct source source = source_of(argument, MAZE_FILE_IMPORT);
    source.options = options;
    return load(source, MAZE_FILE_AS_READ);
}

void maze_file_free(struct maze_file *file)
{
    mzc_maze_analysis_free(file->analysis);
    mzc_maze_free(file->maze);
}
