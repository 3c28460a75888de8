/* Checking a move, listing destinations and making a board, against a plain search of all walks. */
#include "clue_workload.h"

/* Far more trials than a branch predictor can learn by heart. */
enum { TRIALS = 20000, BOARDS = 20, RUNS = 9 };

static mzc_clue_board *board;
static struct plain_board plain;
static struct trial trials[TRIALS];

static bool is_valid(const struct trial *trial)
{
    mzc_clue_verdict verdict;
    mzc_clue_check_move(board, trial->before, trial->player, trial->roll, trial->after, 0,
                        &verdict);
    return verdict == MZC_CLUE_VALID;
}

static size_t count_destinations(const struct trial *trial)
{
    static mzc_clue_place places[MZC_CLUE_MAX_PLACES];
    size_t count;
    mzc_clue_list_destinations(board, trial->before, trial->player, trial->roll, 0, places,
                               MZC_CLUE_MAX_PLACES, &count);
    return count;
}

static uint64_t search_plainly(const void *unused)
{
    (void)unused;
    uint64_t valid = 0;
    for (int i = 0; i < TRIALS; i++) {
        struct plain_ends ends;
        plain_search(&plain, &trials[i], &ends);
        valid += ends.cells[plain_index(trials[i].target)];
    }
    return valid;
}

static uint64_t check_moves(const void *unused)
{
    (void)unused;
    uint64_t valid = 0;
    for (int i = 0; i < TRIALS; i++)
        valid += is_valid(&trials[i]);
    return valid;
}

static uint64_t list_destinations(const void *unused)
{
    (void)unused;
    uint64_t count = 0;
    for (int i = 0; i < TRIALS; i++)
        count += count_destinations(&trials[i]);
    return count;
}

static uint64_t make_boards(const void *unused)
{
    (void)unused;
    for (int i = 0; i < BOARDS; i++) {
        mzc_clue_board *another;
        bench_require(mzc_clue_board_builtin("default", &another) == MZC_OK, "a board is made");
        mzc_clue_board_free(another);
    }
    return 0;
}

static void require_agreement(const struct trial *trial)
{
    struct plain_ends ends;
    plain_search(&plain, trial, &ends);
    bench_require(is_valid(trial) == ends.cells[plain_index(trial->target)], "verdicts agree");
    size_t count = 0;
    for (int cell = 0; cell < PLAIN_CELLS; cell++)
        count += ends.cells[cell];
    for (; ends.rooms; ends.rooms >>= 1)
        count += ends.rooms & 1;
    bench_require(count_destinations(trial) == (count ? count : 1), "destinations agree");
}

int main(void)
{
    bench_require(mzc_clue_board_builtin("default", &board) == MZC_OK, "a board is made");
    plain_board_init(&plain, board);
    struct random random = {1};
    for (int i = 0; i < TRIALS; i++) {
        trials[i] = trial_new(board, &random, random_below(&random, 2));
        require_agreement(&trials[i]);
    }

    double search = bench_time(search_plainly, NULL, RUNS) / TRIALS;
    bench_at_least("clue: check a move", bench_time(check_moves, NULL, RUNS) / TRIALS, search, 50);
    bench_at_least("clue: all destinations", bench_time(list_destinations, NULL, RUNS) / TRIALS,
                   search, 5);
    bench_at_most("clue: make a board", bench_time(make_boards, NULL, RUNS) / BOARDS, search, 1000);

    for (int i = 0; i < TRIALS; i++)
        trial_free(&trials[i]);
    mzc_clue_board_free(board);
    return 0;
}
