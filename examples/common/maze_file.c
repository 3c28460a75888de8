#include "common/maze_file.h"

#include "common/cli.h"
#include "common/diagnostics.h"
#include "common/terminal.h"

#include <errno.h>
#include <string.h>

/* A maze that is being read. */
struct reading {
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

static mzc_status read_maze(const struct reading *reading, mzc_maze **out)
{
    if (!(reading->flags & MAZE_FILE_IMPORT))
        return reading->stream
                   ? mzc_maze_read(reading->stream, reading->flags, reading->report, out)
                   : mzc_maze_load(reading->name, reading->flags, reading->report, out);
    FILE *stream = reading->stream ? reading->stream : fopen(reading->name, "rb");
    if (!stream)
        return MZC_ERR_IO;
    mzc_status status = mzc_maze_import_stream(stream, reading->options, reading->report, out);
    int cause = errno;
    if (!reading->stream)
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
static bool print_note(const struct reading *reading, const mzc_maze *maze, bool warns_of_size)
{
    enum { A_FEW_MISTAKES = 4 };
    const char *note = mzc_report_note(reading->report);
    if (!note)
        return true;
    terminal_put_safely(stderr, reading->name);
    if (reading->flags & MAZE_FILE_IMPORT) {
        fprintf(stderr, ": %s %s%s\n", maze ? "read as" : "found", note,
                maze && warns_of_size && is_large(maze) ? "; the result needs --large" : "");
        return true;
    }
    fprintf(stderr,
            ": this looks like a maze in another format (%s); to read it, run: maze-tool import ",
            note);
    terminal_put_for_shell(stderr, reading->stream ? "-" : reading->name);
    fputc('\n', stderr);
    size_t faults = mzc_report_total(reading->report, MZC_SEVERITY_ERROR) +
                    mzc_report_total(reading->report, MZC_SEVERITY_WARNING);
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

static struct maze_file load(struct reading reading, enum maze_file_depth depth)
{
    struct maze_file file = {.status = EXIT_TROUBLE};
    cli_must(mzc_report_new(&reading.report));
    cli_flush(); /* keeps the order where both streams go to one place */
    mzc_status status = read_maze(&reading, &file.maze);
    if (status == MZC_OK || status == MZC_ERR_INPUT) {
        bool prints_all = print_note(&reading, file.maze, depth == MAZE_FILE_AS_READ);
        if (status == MZC_OK && depth == MAZE_FILE_CHECKED)
            check(reading.name, &file, reading.report);
        bool is_limited = !(reading.flags & (MZC_MAZE_LARGE | MAZE_FILE_IMPORT));
        diagnostic_hint *hint = is_limited ? suggest_either : suggest_import;
        if (prints_all)
            diagnostics_print(stderr, reading.name, reading.report, hint);
        else
            diagnostics_print_first_error(stderr, reading.name, reading.report, hint);
        file.warnings = mzc_report_total(reading.report, MZC_SEVERITY_WARNING);
        file.status = status == MZC_OK ? EXIT_DONE : EXIT_REJECTED;
    } else if (status == MZC_ERR_ARGUMENT) {
        cli_usage_error(
            "--wall takes one character, and --start and --exit one character or ROW,COL");
    } else {
        cli_read_error(reading.name, status);
    }
    mzc_report_free(reading.report);
    return file;
}

static struct reading reading_of(const char *argument, unsigned flags)
{
    bool is_stdin = strcmp(argument, "-") == 0;
    return (struct reading){is_stdin ? "<stdin>" : argument, is_stdin ? stdin : NULL,
                            .flags = flags};
}

struct maze_file maze_file_load(const char *path, unsigned flags)
{
    return load((struct reading){path, .flags = flags}, MAZE_FILE_CHECKED);
}

struct maze_file maze_file_load_argument(const char *argument, unsigned flags,
                                         enum maze_file_depth depth)
{
    return load(reading_of(argument, flags), depth);
}

struct maze_file maze_file_import(const char *argument, mzc_maze_import_options options)
{
    struct reading reading = reading_of(argument, MAZE_FILE_IMPORT);
    reading.options = options;
    return load(reading, MAZE_FILE_AS_READ);
}

void maze_file_free(struct maze_file *file)
{
    mzc_maze_analysis_free(file->analysis);
    mzc_maze_free(file->maze);
}
