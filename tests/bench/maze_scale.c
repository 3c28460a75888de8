/* Measures how time and memory grow with the size of a maze, through maze-tool. */
#include "bench.h"
#include "command.h"

enum { SMALL = 2590, LARGEST = 8192 }; /* The small maze has a tenth of the cells. */

static struct usage generate_and_solve(int size, const char *options)
{
    char command[512];
    snprintf(command, sizeof command,
             "\"$MAZE_TOOL\" generate --large --seed 1 --rows %d --cols %d %s > \"$INPUT\" && "
             "\"$MAZE_TOOL\" solve --large \"$INPUT\"",
             size, size, options);
    return command_measure(command, 0, 2);
}

static void measure(const char *what, const char *options)
{
    struct usage small = generate_and_solve(SMALL, options);
    struct usage largest = generate_and_solve(LARGEST, options);
    bench_at_most(what, largest.seconds, small.seconds, 15);
    bench_under("  its memory", largest.mebibytes, 1024, "MiB");
    bench_under("  its memory at a tenth", small.mebibytes, 1024, "MiB");
}

int main(void)
{
    fclose(command_input());
    measure("maze: 8192 x 8192, to a tenth", "");
    measure("maze: the same, 20,000 warps", "--braid 10 --warps 10000 --once-warps 10000");
    return 0;
}
