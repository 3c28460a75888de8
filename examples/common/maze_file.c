#include "common/maze_file.h"

#include "common/cli.h"
#include "common/diagnostics.h"

#include <string.h>

const char *maze_file_suggest_large(mzc_code code)
{
    bool over_a_limit = code == MZC_CODE_TOO_LARGE || code == MZC_CODE_INPUT_TOO_LARGE;
    return over_a_limit ? "--large raises the limit" : NULL;
}

static void check(const char *name, struct maze_file *file, mzc_report *report)
{
    mzc_status status = mzc_maze_check_keep_analysis(file->maze, report, &file->analysis);
    if (status == MZC_ERR_LIMIT)
        cli_error("%s has too many warps to tell whether it can be won", name);
    else
        cli_must(status);
}

/* Without a `stream`, `name` is the path to read. */
static struct maze_file load(const char *name, FILE *stream, unsigned flags,
                             enum maze_file_depth depth)
{
    struct maze_file file = {.status = EXIT_TROUBLE};
    mzc_report *report;
    cli_must(mzc_report_new(&report));
    cli_flush(); /* keeps the order where both streams go to one place */
    mzc_status status = stream ? mzc_maze_read(stream, flags, report, &file.maze)
                               : mzc_maze_load(name, flags, report, &file.maze);
    if (status == MZC_OK && depth == MAZE_FILE_CHECKED)
        check(name, &file, report);
    if (status == MZC_OK || status == MZC_ERR_INPUT) {
        diagnostics_print(stderr, name, report,
                          flags & MZC_MAZE_LARGE ? NULL : maze_file_suggest_large);
        file.warnings = mzc_report_total(report, MZC_SEVERITY_WARNING);
        file.status = status == MZC_OK ? EXIT_DONE : EXIT_REJECTED;
    } else {
        cli_read_error(name, status);
    }
    mzc_report_free(report);
    return file;
}

struct maze_file maze_file_load(const char *path, unsigned flags)
{
    return load(path, NULL, flags, MAZE_FILE_CHECKED);
}

struct maze_file maze_file_load_argument(const char *argument, unsigned flags,
                                         enum maze_file_depth depth)
{
    return strcmp(argument, "-") == 0 ? load("<stdin>", stdin, flags, depth)
                                      : load(argument, NULL, flags, depth);
}

void maze_file_free(struct maze_file *file)
{
    mzc_maze_analysis_free(file->analysis);
    mzc_maze_free(file->maze);
}
