/* Times checking a move, listing destinations and making a board. */
#include "clue_workload.h"

/* These are far more samples than a branch predictor can learn by heart. */
enum { SAMPLES = 20000, BOARDS = 20, RUNS = 9 };

static mzc_clue_board *board;
static struct plain_board plain;
static struct sample samples[SAMPLES];

static bool is_valid(const struct sample *sample)
{
    mzc_clue_verdict verdict;
    mzc_clue_check_move(board, sample->before, sample->player, sample->roll, sample->after, 0,
                        &verdict);
    return verdict == MZC_CLUE_VALID;
}

static size_t count_destinations(const struct sample *sample)
{
    static mzc_clue_place places[MZC_CLUE_MAX_PLACES];
    size_t count;
    mzc_clue_list_destinations(board, sample->before, sample->player, sample->roll, 0, places,
                               MZC_CLUE_MAX_PLACES, &count);
    return count;
}

static uint64_t search_exhaustively(const void *unused)
{
    (void)unused;
    uint64_t valid = 0;
    for (int i = 0; i < SAMPLES; i++) {
        struct plain_ends ends;
        search_every_walk(&plain, &samples[i], &ends);
        valid += ends.cells[plain_index(samples[i].target)];
    }
    return valid;
}

static uint64_t search_with_pruning(const void *unused)
{
    (void)unused;
    uint64_t valid = 0;
    for (int i = 0; i < SAMPLES; i++)
        valid += search_towards_target(&plain, &samples[i]);
    return valid;
}

static uint64_t check_moves(const void *unused)
{
    (void)unused;
    uint64_t valid = 0;
    for (int i = 0; i < SAMPLES; i++)
        valid += is_valid(&samples[i]);
    return valid;
}

static uint64_t list_destinations(const void *unused)
{
    (void)unused;
    uint64_t count = 0;
    for (int i = 0; i < SAMPLES; i++)
        count += count_destinations(&samples[i]);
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

static void require_agreement(const struct sample *sample)
{
    struct plain_ends ends;
    search_every_walk(&plain, sample, &ends);
    bench_require(is_valid(sample) == ends.cells[plain_index(sample->target)], "verdicts agree");
    bench_require(is_valid(sample) == search_towards_target(&plain, sample), "pruning agrees");
    size_t count = 0;
    for (int cell = 0; cell < PLAIN_CELLS; cell++)
        count += ends.cells[cell];
    for (; ends.rooms; ends.rooms >>= 1)
        count += ends.rooms & 1;
    bench_require(count_destinations(sample) == (count ? count : 1), "destinations agree");
}

int main(void)
{
    bench_require(mzc_clue_board_builtin("default", &board) == MZC_OK, "a board is made");
    plain_board_init(&plain, board);
    struct random random = {1};
    for (int i = 0; i < SAMPLES; i++) {
        samples[i] = sample_new(board, &random, random_below(&random, 2));
        require_agreement(&samples[i]);
    }

    double check = bench_time(check_moves, NULL, RUNS) / SAMPLES;
    double pruned = bench_time(search_with_pruning, NULL, RUNS) / SAMPLES;
    double exhaustive = bench_time(search_exhaustively, NULL, RUNS) / SAMPLES;
    bench_at_most("clue: a move, to a pruned search", check, pruned, 2);
    bench_at_least("clue: a move, to trying every walk", check, exhaustive, 50);
    bench_at_least("clue: all destinations, to the same",
                   bench_time(list_destinations, NULL, RUNS) / SAMPLES, exhaustive, 5);
    bench_print("clue: make a board", bench_time(make_boards, NULL, RUNS) / BOARDS);

    for (int i = 0; i < SAMPLES; i++)
        sample_free(&samples[i]);
    mzc_clue_board_free(board);
    return 0;
}
