/* maze-tool export: prints a maze as YAML or as a picture. */
#include "commands.h"

#include "common/cli.h"
#include "common/export.h"
#include "common/maze_file.h"

#include <string.h>

static bool asks_for_yaml(const struct request *request)
{
    const char *format = request->options[OPTION_FORMAT];
    if (!format)
        cli_usage_error("export needs --format yaml or --format svg");
    if (strcmp(format, "svg") == 0)
        return false;
    if (strcmp(format, "yaml") != 0)
        cli_usage_error("--format must be yaml or svg, not \"%s\"", format);
    if (request->options[OPTION_SOLUTION])
        cli_usage_error("--solution needs --format svg");
    export_require_yaml();
    return true;
}

static void print_picture(const mzc_maze *maze, bool with_solution)
{
    char *route = NULL, *text;
    if (with_solution)
        cli_must(mzc_maze_shortest_route(maze, &route));
    if (route && !*route)
        cli_error(
            "warning: no route to draw: no walk leads from a fixed start to an exit on no warp");
    export_print(mzc_maze_export_svg(maze, route, &text), &text);
    mzc_string_free(route);
}

int export_run(const struct request *request)
{
    bool yaml = asks_for_yaml(request);
    struct maze_file file =
        maze_file_load_argument(request->files[0], request->read_flags, MAZE_FILE_AS_READ);
    if (!file.maze)
        return file.status;
    char *text;
    if (yaml)
        export_print(mzc_maze_export_yaml(file.maze, &text), &text);
    else
        print_picture(file.maze, request->options[OPTION_SOLUTION] != NULL);
    maze_file_free(&file);
    return EXIT_DONE;
}
