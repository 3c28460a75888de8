/* Threads share const handles without locks. ThreadSanitizer is what gives this test its teeth. */
#include "support/support.h"

#include <pthread.h>

enum { THREADS = 4, ROUNDS = 50 };

struct shared {
    mzc_maze *maze;
    mzc_clue_board *board;
    mzc_clue_notebook *notebook;
};

struct worker {
    const struct shared *shared;
    pthread_t thread;
    uint64_t moves, destinations, facts;
};

static uint64_t play_maze(const mzc_maze *maze, uint64_t seed)
{
    mzc_maze_game *game;
    mzc_maze_analysis *analysis;
    mzc_maze_game_new(maze, seed, &game);
    mzc_maze_analysis_new(maze, &analysis);
    for (mzc_direction way; mzc_maze_analysis_hint(analysis, game, &way) == MZC_OK;)
        mzc_maze_game_step(game, way, NULL);
    uint64_t moves = mzc_maze_game_moves(game);
    mzc_maze_analysis_free(analysis);
    mzc_maze_game_free(game);
    return moves;
}

static uint64_t count_destinations(const mzc_clue_board *board, int round)
{
    mzc_clue_state *state;
    size_t count;
    mzc_clue_state_new(board, &state);
    mzc_clue_list_destinations(board, state, round % MZC_CLUE_PLAYERS, 2 + round % 11, 0, NULL, 0,
                               &count);
    mzc_clue_state_free(state);
    return count;
}

static uint64_t take_back_a_fact(const mzc_clue_notebook *notebook)
{
    mzc_clue_notebook *clone;
    mzc_clue_notebook_clone(notebook, &clone);
    mzc_clue_notebook_remove(clone, 1);
    uint64_t facts = mzc_clue_notebook_fact_count(clone);
    mzc_clue_notebook_free(clone);
    return facts;
}

static void *work(void *context)
{
    struct worker *worker = context;
    for (int round = 0; round < ROUNDS; round++) {
        worker->moves += play_maze(worker->shared->maze, round);
        worker->destinations += count_destinations(worker->shared->board, round);
        worker->facts += take_back_a_fact(worker->shared->notebook);
    }
    return NULL;
}

START_TEST(threads_get_what_one_alone_does)
{
    struct shared shared;
    assert_ok(mzc_maze_load(TEST_DATA "/solve/000.maze", 0, NULL, &shared.maze));
    assert_ok(mzc_clue_board_builtin("default", &shared.board));
    assert_ok(mzc_clue_notebook_load(TEST_DATA "/notebook/00.log", 0, NULL, &shared.notebook));
    struct worker alone = {.shared = &shared}, workers[THREADS];
    work(&alone);
    ck_assert(alone.moves > 0 && alone.destinations > 0 && alone.facts > 0);

    for (int i = 0; i < THREADS; i++) {
        workers[i] = (struct worker){.shared = &shared};
        ck_assert_int_eq(pthread_create(&workers[i].thread, NULL, work, &workers[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        ck_assert_int_eq(pthread_join(workers[i].thread, NULL), 0);
        ck_assert(workers[i].moves == alone.moves &&
                  workers[i].destinations == alone.destinations && workers[i].facts == alone.facts);
    }
    mzc_maze_free(shared.maze);
    mzc_clue_board_free(shared.board);
    mzc_clue_notebook_free(shared.notebook);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, threads_get_what_one_alone_does);
}
