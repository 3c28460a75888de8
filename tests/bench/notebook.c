/* Times the notebook's table against a plain count, then its advice, its hardest logs and its
 * largest deck. */
#include "bench.h"
#include "notebook_baseline.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { GAMES = 3, TURNS = 24, POSITIONS = 4 * GAMES * (TURNS + 1), RUNS = 3, ADVISED_EVERY = 6 };

struct position {
    struct setup setup;
    mzc_clue_fact facts[1 + TURNS];
    size_t count;
    mzc_clue_notebook *before; /* with all facts but the last */
};

/* Does what a computer player does on each turn: adds a fact, and reads every chance. */
static uint64_t count_table(const void *context)
{
    const struct position *position = context;
    mzc_clue_notebook *notebook = NULL;
    mzc_clue_notebook_clone(position->before, &notebook);
    bench_require(mzc_clue_notebook_add(notebook, position->facts[position->count - 1]) == MZC_OK,
                  "a fact fits");
    uint64_t digest = 0, count;
    FOR_EACH_CARD (card, whole_deck(&position->setup))
        for (int player = 1; player < position->setup.players; player++) {
            mzc_clue_notebook_count(notebook, card, player, &count);
            digest = digest * 3 + count;
        }
    mzc_clue_notebook_free(notebook);
    return digest;
}

static uint64_t count_plainly(const void *context)
{
    const struct position *position = context;
    uint64_t held[MZC_CLUE_MAX_CARDS][HOLDERS], digest = 0;
    baseline_count(&position->setup, position->facts, position->count, held);
    FOR_EACH_CARD (card, whole_deck(&position->setup))
        for (int player = 1; player < position->setup.players; player++)
            digest = digest * 3 + held[card][player];
    return digest;
}

static uint64_t advise(const void *notebook)
{
    mzc_clue_triple best;
    size_t count;
    bench_require(mzc_clue_notebook_rank_suggestions(notebook, MZC_CLUE_NONE, &best, 1, &count) ==
                      MZC_OK,
                  "there is advice");
    return best.cards;
}

static void keep_longest(double *longest, double time)
{
    *longest = time > *longest ? time : *longest;
}

struct timings {
    double library[POSITIONS], baseline[POSITIONS], slowest_advice;
    size_t count;
};

static void play(struct random *random, int players, struct timings *timings)
{
    struct position position = {0};
    bench_require(mzc_clue_notebook_new(6, 6, 9, 0, players, NULL, &position.before) == MZC_OK,
                  "a game starts");
    position.setup = setup_of(position.before, 0);
    struct deal deal = random_deal(random, &position.setup);
    for (int turn = 0; turn <= TURNS; turn++) {
        mzc_clue_fact fact = position.facts[position.count++] =
            turn == 0 ? (mzc_clue_fact){MZC_CLUE_FACT_HAND, 0, .cards = deal.cards[0]}
                      : random_suggestion(random, &deal, turn % players, 0);
        bench_require(count_table(&position) == count_plainly(&position), "both counts agree");
        timings->library[timings->count] = bench_time(count_table, &position, RUNS);
        timings->baseline[timings->count++] = bench_time(count_plainly, &position, RUNS);
        mzc_clue_notebook_add(position.before, fact);
        if (turn % ADVISED_EVERY == 0)
            keep_longest(&timings->slowest_advice, bench_time(advise, position.before, 1));
    }
    mzc_clue_notebook_free(position.before);
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *times, size_t count)
{
    qsort(times, count, sizeof *times, compare_times);
    return times[count / 2];
}

/* Keeps the hardest kind of log: a spectator's, in which the next player always shows a card, so
 * that nobody is known to lack any. Returns the longest that a fact took. */
static double watch_hard_game(struct random *random, int category_size, int players)
{
    mzc_clue_notebook *notebook = NULL;
    mzc_clue_notebook_new(category_size, category_size, category_size + 3, 0, players, NULL,
                          &notebook);
    struct setup setup = setup_of(notebook, 0);
    struct deal deal = random_deal(random, &setup);
    double slowest = 0;
    for (int turn = 0; turn < 6 * players;) {
        mzc_clue_fact fact = random_suggestion(random, &deal, turn % players, MZC_CLUE_NONE);
        if (fact.shower != (turn + 1) % players)
            continue;
        double start = bench_now();
        mzc_status status = mzc_clue_notebook_add(notebook, fact);
        keep_longest(&slowest, bench_now() - start);
        uint64_t deals;
        bench_require(category_size > 6 ||
                          (status == MZC_OK && mzc_clue_notebook_deals(notebook, &deals) == MZC_OK),
                      "the standard deck is always counted");
        turn++;
    }
    mzc_clue_notebook_free(notebook);
    return slowest;
}

/* Returns the time that a table with its likeliest envelope takes, or else advice. */
static double time_chances(const mzc_clue_notebook *notebook, bool advises)
{
    double start = bench_now();
    mzc_clue_chances *chances = NULL;
    mzc_clue_triple best;
    size_t count;
    mzc_status status = mzc_clue_chances_new(notebook, &chances);
    if (status == MZC_OK)
        status = advises ? mzc_clue_chances_rank_suggestions(chances, MZC_CLUE_NONE, &best, 1,
                                                             &count, &(bool){0})
                         : mzc_clue_chances_rank_envelopes(chances, &best, 1, &count);
    bench_require(status == MZC_OK, "every edition gets an answer");
    mzc_clue_chances_free(chances);
    return bench_now() - start;
}

struct slowest {
    double fact, estimated_table, exact_table, advice;
};

/* Plays with the 30 cards of Master Detective, under its rules or the classic ones. */
static void play_large_game(struct random *random, int players, bool has_polls,
                            struct slowest *slowest)
{
    static const char log[] = "edition: Master Detective\nplayers: A, B, C, D, E, F, G, H, I, J";
    size_t length = strlen(log) - strlen(", J") * (size_t)(MZC_CLUE_MAX_SEATS - players);
    mzc_clue_notebook *notebook = NULL;
    if (has_polls)
        mzc_clue_notebook_parse(log, length, 0, NULL, &notebook);
    else
        mzc_clue_notebook_new(10, 8, 12, 0, players, NULL, &notebook);
    struct setup setup = setup_of(notebook, 0);
    struct deal deal = random_deal(random, &setup);
    for (int turn = 0; turn <= TURNS; turn++) {
        mzc_clue_fact fact = turn == 0
                                 ? (mzc_clue_fact){MZC_CLUE_FACT_HAND, 0, .cards = deal.cards[0]}
                                 : random_suggestion(random, &deal, turn % players, 0);
        double start = bench_now();
        bench_require(mzc_clue_notebook_add(notebook, fact) == MZC_OK, "a fact fits");
        keep_longest(&slowest->fact, bench_now() - start);
        bool is_counted = mzc_clue_notebook_deals(notebook, &(uint64_t){0}) == MZC_OK;
        keep_longest(is_counted ? &slowest->exact_table : &slowest->estimated_table,
                     time_chances(notebook, false));
        keep_longest(&slowest->advice, time_chances(notebook, true));
    }
    mzc_clue_notebook_free(notebook);
}

int main(void)
{
    static struct timings timings;
    struct random random = {1};
    for (int game = 0; game < 4 * GAMES; game++)
        play(&random, 6 - game % 4, &timings);
    bench_at_least("notebook: six players, at the start", timings.library[0], timings.baseline[0],
                   100);
    bench_at_least("notebook: the median table", median(timings.library, timings.count),
                   median(timings.baseline, timings.count), 10);
    bench_at_least("notebook: the slowest table", timings.library[timings.count - 1],
                   timings.baseline[timings.count - 1], 1);
    bench_under("notebook: the slowest advice", timings.slowest_advice, 2, "s");
    bench_under("notebook: a spectator's hard log", watch_hard_game(&random, 6, 6), 2, "s");
    bench_under("notebook: refusing a harder one", watch_hard_game(&random, 8, 10), 2, "s");

    struct slowest slowest = {0};
    for (int game = 0; game < 6; game++)
        play_large_game(&random, 10 - game / 2 * 3, game % 2, &slowest);
    bench_print("notebook: 30 cards, a fact", slowest.fact);
    bench_under("notebook: 30 cards, an exact table", slowest.exact_table, 1, "s");
    bench_under("notebook: 30 cards, an estimated one", slowest.estimated_table, 1, "s");
    bench_under("notebook: 30 cards, advice", slowest.advice, 1, "s");

    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    bench_under("notebook: memory, for all of that", (double)usage.ru_maxrss / 1024, 256, "MiB");
    return 0;
}
