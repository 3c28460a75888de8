/* maze-tool: reads the arguments, and runs the command that they name. */
#include "commands.h"

#include "common/cli.h"

#include <mazeclue/maze.h>

#include <limits.h>
#include <string.h>

static const char help[] =
    "Usage: maze-tool COMMAND [OPTION...] FILE...\n"
    "Check and tidy maze files. A FILE of - is standard input.\n"
    "\n"
    "Commands:\n"
    "  check [--strict] FILE...  report every error and warning\n"
    "  format FILE               print the maze as a clean file\n"
    "\n"
    "Options:\n"
    "      --large    allow mazes of up to 8192 x 8192, not just 17 x 70\n"
    "      --strict   make check fail on warnings too\n"
    "  -h, --help     show this help\n"
    "  -V, --version  show the version\n"
    "\n"
    "Examples:\n"
    "  maze-tool check --strict *.maze\n"
    "  maze-tool format old.maze > new.maze\n"
    "  printf '1 5\\nS g E\\n' | maze-tool format -\n"
    "\n"
    "Exit status: 0 done, 1 a maze has errors, 2 wrong usage or a failed read or write.\n";

/* Bits, so that a set of options is one number, and above those of the letters of -h and -V. */
enum { OPTION_LARGE = 1 << 8, OPTION_STRICT = 1 << 9 };

static const struct option options[] = {
    {"large", no_argument, NULL, OPTION_LARGE},
    {"strict", no_argument, NULL, OPTION_STRICT},
    CLI_COMMON_OPTIONS,
};

static const struct command {
    const char *name;
    int (*run)(const struct request *request);
    int options;
    int least_files, most_files;
} commands[] = {
    {"check", check_run, OPTION_LARGE | OPTION_STRICT, 1, INT_MAX},
    {"format", format_run, OPTION_LARGE, 1, 1},
};

/* Returns the set of options that were given. */
static int read_options(int argc, char **argv, struct request *request)
{
    int given = 0;
    for (int option; (option = cli_next_option(argc, argv, options, help)) != -1;)
        given |= option;
    request->read_flags = given & OPTION_LARGE ? MZC_MAZE_LARGE : 0;
    request->strict = given & OPTION_STRICT;
    return given;
}

static const struct command *find_command(const char *name)
{
    if (!name)
        cli_usage_error("a command is needed, such as check");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(name, commands[i].name) == 0)
            return &commands[i];
    cli_usage_error("unknown command \"%s\"", name);
}

static void refuse_misfits(const struct command *command, int given, const struct request *request)
{
    int misfits = given & ~command->options;
    for (const struct option *option = options; option->name; option++)
        if (misfits & option->val)
            cli_usage_error("%s does not take --%s", command->name, option->name);
    if (request->file_count < command->least_files)
        cli_usage_error("%s needs a file, or - for standard input", command->name);
    if (request->file_count > command->most_files)
        cli_usage_error("\"%s\" is one file too many for %s", request->files[command->most_files],
                        command->name);
}

int main(int argc, char **argv)
{
    cli_begin("maze-tool");
    struct request request = {0};
    int given = read_options(argc, argv, &request);
    const struct command *command = find_command(optind < argc ? argv[optind] : NULL);
    request.files = argv + optind + 1;
    request.file_count = argc - optind - 1;
    refuse_misfits(command, given, &request);
    return cli_end(command->run(&request));
}
