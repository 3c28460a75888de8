/* Times the expert's decisions, and advice from drawn deals, against exact advice in the same
 * games. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GAMES = 12, MOST_TIMES = 4000, RUNS = 2, DRAWN = 1000, SUGGESTIONS = 6 * 6 * 9 };

struct times {
    double seconds[MOST_TIMES];
    size_t count;
};

struct findings {
    struct times decisions, exact, estimated;
    double exact_bits, estimated_bits; /* the true worth of the best suggestion by each, summed */
};

static void note(struct times *times, double seconds)
{
    if (times->count < MOST_TIMES)
        times->seconds[times->count++] = seconds;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The time that a share of the others do not pass. */
static double quantile(struct times *times, double share)
{
    qsort(times->seconds, times->count, sizeof *times->seconds, compare);
    return times->seconds[(size_t)(share * (double)(times->count - 1))];
}

static mzc_clue_action choose(const char *player, const mzc_clue_view *view)
{
    mzc_clue_bot *bot;
    mzc_clue_action action;
    mzc_clue_bot_new(player, 1, &bot);
    bench_require(mzc_clue_bot_choose(bot, view, &action) == MZC_OK, "a player decides");
    mzc_clue_bot_free(bot);
    return action;
}

static uint64_t decide(const void *view)
{
    return choose("expert", view).kind;
}

static uint64_t estimate(const void *notebook)
{
    static mzc_clue_deal deals[DRAWN];
    mzc_clue_triple best = {0};
    size_t count;
    bench_require(mzc_clue_notebook_draw_deals(notebook, 1, deals, DRAWN) == MZC_OK &&
                      mzc_clue_notebook_estimate_suggestions(notebook, deals, DRAWN, MZC_CLUE_NONE,
                                                             &best, 1, &count) == MZC_OK,
                  "there is an estimate");
    return best.cards;
}

static void compare_advice(const mzc_clue_view *view, struct findings *findings)
{
    mzc_clue_notebook *notebook;
    mzc_clue_triple all[SUGGESTIONS] = {0};
    size_t count = 0;
    mzc_clue_view_notebook(view, &notebook);
    double start = bench_now();
    bench_require(mzc_clue_notebook_rank_suggestions(notebook, MZC_CLUE_NONE, all, SUGGESTIONS,
                                                     &count) == MZC_OK,
                  "there is advice");
    note(&findings->exact, bench_now() - start);
    note(&findings->estimated, bench_time(estimate, notebook, RUNS));
    uint64_t chosen = estimate(notebook);
    findings->exact_bits += all[0].score;
    for (size_t i = 0; i < count; i++)
        findings->estimated_bits += all[i].cards == chosen ? all[i].score : 0;
    mzc_clue_notebook_free(notebook);
}

/* Showing a card and a roll without a choice take no thought, and are left out. */
static void play(const mzc_clue_board *board, int seats, int number, bool advises,
                 struct findings *findings)
{
    mzc_clue_setup *setup;
    mzc_clue_game *game;
    mzc_clue_setup_new(board, seats, NULL, &setup);
    bench_require(mzc_clue_game_new(setup, (uint64_t)number, &game) == MZC_OK, "a game starts");
    for (int seat; (seat = mzc_clue_game_actor(game)) != MZC_CLUE_NONE;) {
        mzc_clue_view *view;
        size_t choices;
        mzc_clue_view_new(game, seat, &view);
        mzc_clue_view_list_actions(view, 0, NULL, 0, &choices);
        mzc_clue_phase phase = mzc_clue_view_phase(view);
        if (seat == 0 && phase != MZC_CLUE_PHASE_SHOW &&
            (phase != MZC_CLUE_PHASE_TURN || choices > 1))
            note(&findings->decisions, bench_time(decide, view, RUNS));
        if (seat == 0 && phase == MZC_CLUE_PHASE_SUGGEST && advises)
            compare_advice(view, findings);
        mzc_clue_game_apply(game, choose(seat == 0 ? "expert" : "logician", view));
        mzc_clue_view_free(view);
    }
    mzc_clue_game_free(game);
    mzc_clue_setup_free(setup);
}

int main(void)
{
    static const char twenty_rooms[] = "SIZE = 4 20\nABCDEFGHIJKLMNOPQRST\nabcdefghijklmnopqrst\n"
                                       "--------------------\n#0##1##2##3##4##5###\n";
    static struct findings usual, largest;
    mzc_clue_board *board, *large_board;
    mzc_clue_board_builtin("default", &board);
    bench_require(mzc_clue_board_parse(twenty_rooms, strlen(twenty_rooms), 0, NULL, &large_board) ==
                      MZC_OK,
                  "the board is read");
    for (int number = 0; number < GAMES; number++) {
        play(NULL, 3 + number % 4, number, true, &usual);
        play(board, 3 + number % 4, number, false, &usual);
        play(large_board, 6, number, false, &largest);
    }
    double slowest_advice = quantile(&usual.exact, 1);
    bench_at_least("expert: the median decision", quantile(&usual.decisions, 0.5), slowest_advice,
                   100);
    bench_under("expert: the slowest decision", quantile(&usual.decisions, 1) * 1000, 100, "ms");
    bench_under("expert: the slowest with 20 rooms", quantile(&largest.decisions, 1) * 1000, 100,
                "ms");
    bench_at_least("drawn advice: the slowest", quantile(&usual.estimated, 1), slowest_advice, 20);
    bench_print("drawn advice: the median", quantile(&usual.estimated, 0.5));
    bench_under("drawn advice: information lost",
                100 - 100 * usual.estimated_bits / usual.exact_bits, 5, "%");
    mzc_clue_board_free(board);
    mzc_clue_board_free(large_board);
    return 0;
}
