#include "summary.h"

#include "common/cli.h"

#include <inttypes.h>

const char *summary_ending(const mzc_maze_game *game)
{
    switch (mzc_maze_game_outcome(game)) {
    case MZC_MAZE_WON:
        return "You found the way out. You win!";
    case MZC_MAZE_QUIT:
        return "You quit this game.";
    default:
        return "The input ended before the game did.";
    }
}

/* Prints a time in the largest unit that leaves a figure before the point. */
static void print_time(FILE *stream, const char *label, bool known, double nanoseconds)
{
    static const char *const units[] = {"ns", "us", "ms", "s"};
    static const double next_unit = 1000;
    double figure = nanoseconds;
    size_t unit = 0;
    for (; figure >= next_unit && unit + 1 < COUNT_OF(units); unit++)
        figure /= next_unit;
    if (known)
        fprintf(stream, "%s: %.2f %s\n", label, figure, units[unit]);
    else
        fprintf(stream, "%s: n/a\n", label);
}

void summary_print(FILE *stream, const mzc_maze_game *game)
{
    double think_ns, process_ns;
    bool timed = mzc_maze_game_mean_times(game, &think_ns, &process_ns) == MZC_OK;
    fprintf(stream, "\n%s\n", summary_ending(game));
    fprintf(stream, "Gold: %" PRIu64 "\n", mzc_maze_game_gold(game));
    fprintf(stream, "Moves: %" PRIu64 "\n", mzc_maze_game_moves(game));
    print_time(stream, "Average time to move", timed, think_ns);
    print_time(stream, "Average time to process", timed, process_ns);
    fprintf(stream, "Seed: %" PRIu64 "\n\n", mzc_maze_game_seed(game));
}
