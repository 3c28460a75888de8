/* maze-tool format: prints a maze as a clean file. */
#include "commands.h"

#include "common/cli.h"
#include "common/maze_file.h"

int format_run(const struct request *request)
{
    struct maze_file file = maze_file_load_argument(request->files[0], request->read_flags);
    if (!file.maze)
        return file.status;
    char *text;
    cli_must(mzc_maze_format(file.maze, &text));
    fputs(text, stdout);
    mzc_string_free(text);
    mzc_maze_free(file.maze);
    return EXIT_DONE;
}
