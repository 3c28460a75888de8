/* Times a turn of random play, and a game of six logicians. */
#include "bench.h"

#include "core/random.h"

enum { SEATS = 6, BOARD_GAMES = 40, LOGIC_GAMES = 20, MOST_MOVES = BOARD_GAMES * SEATS * 100 };
enum { RUNS = 9, SLOW_RUNS = 3 };

#define MUST(call) bench_require((call) == MZC_OK, #call)

/* ---- Random play on the board ---- */

static mzc_clue_board *board;
static mzc_clue_setup *on_board;

/* Every move of the random games, for the baseline. */
static struct move {
    mzc_clue_state *state;
    int token, roll;
} moves[MOST_MOVES];
static size_t move_count;

static void note_move(const mzc_clue_game *game)
{
    const mzc_clue_view *view = mzc_clue_game_full_view(game);
    mzc_clue_event roll;
    MUST(mzc_clue_view_event_at(view, mzc_clue_view_event_count(view) - 1, &roll));
    struct move *move = &moves[move_count++];
    *move = (struct move){.token = roll.seat, .roll = roll.roll};
    MUST(mzc_clue_state_clone(mzc_clue_view_state(view), &move->state));
}

/* Nobody accuses, so each game lasts its hundred rounds. Returns the number of turns. */
static uint64_t play_at_random(const void *takes_notes)
{
    static mzc_clue_action actions[MZC_CLUE_MAX_ACTIONS];
    struct random random = {1};
    uint64_t turns = 0;
    for (uint64_t seed = 0; seed < BOARD_GAMES; seed++) {
        mzc_clue_game *game;
        MUST(mzc_clue_game_new(on_board, seed, &game));
        for (size_t count;
             mzc_clue_game_list_actions(game, 0, actions, MZC_CLUE_MAX_ACTIONS, &count) == MZC_OK &&
             count > 0;) {
            mzc_clue_action action = actions[random_next(&random) % count];
            if (takes_notes && action.kind == MZC_CLUE_MOVE)
                note_move(game);
            turns += action.kind == MZC_CLUE_END;
            MUST(mzc_clue_game_apply(game, action));
        }
        mzc_clue_game_free(game);
    }
    return turns;
}

static uint64_t list_destinations(const void *unused)
{
    static mzc_clue_place places[MZC_CLUE_MAX_PLACES];
    (void)unused;
    uint64_t total = 0;
    for (size_t i = 0, count; i < move_count; i++) {
        MUST(mzc_clue_list_destinations(board, moves[i].state, moves[i].token, moves[i].roll, 0,
                                        places, MZC_CLUE_MAX_PLACES, &count));
        total += count;
    }
    return total;
}

static void time_random_play(void)
{
    MUST(mzc_clue_board_builtin("default", &board));
    MUST(mzc_clue_setup_new(board, SEATS, NULL, &on_board));
    uint64_t turn_count = play_at_random(moves);
    bench_require(turn_count == MOST_MOVES, "every game lasts all its rounds");
    bench_at_most("clue game: a random turn",
                  bench_time(play_at_random, NULL, RUNS) / (double)turn_count,
                  bench_time(list_destinations, NULL, RUNS) / (double)move_count, 3);
    for (size_t i = 0; i < move_count; i++)
        mzc_clue_state_free(moves[i].state);
    mzc_clue_setup_free(on_board);
    mzc_clue_board_free(board);
}

/* ---- Six logicians ---- */

static mzc_clue_setup *without_board;

/* What each seat knew at the end of each game, for the baseline. */
static mzc_clue_notebook *notebooks[LOGIC_GAMES][SEATS];

static void play_logicians_once(uint64_t number, bool takes_notes)
{
    mzc_clue_seating seating;
    mzc_clue_game *game;
    mzc_clue_view *views[SEATS];
    mzc_clue_bot *bots[SEATS];
    MUST(mzc_clue_match_seating(0, number, SEATS, &seating));
    MUST(mzc_clue_game_new(without_board, seating.game_seed, &game));
    for (int seat = 0; seat < SEATS; seat++) {
        MUST(mzc_clue_view_new(game, seat, &views[seat]));
        MUST(mzc_clue_bot_new("logician", seating.bot_seeds[seat], &bots[seat]));
    }
    for (int seat; (seat = mzc_clue_game_actor(game)) != MZC_CLUE_NONE;) {
        mzc_clue_action action;
        MUST(mzc_clue_view_update(views[seat], game));
        MUST(mzc_clue_bot_choose(bots[seat], views[seat], &action));
        MUST(mzc_clue_game_apply(game, action));
    }
    bench_require(mzc_clue_game_winner(game) != MZC_CLUE_NONE, "a logician wins");
    for (int seat = 0; seat < SEATS; seat++) {
        MUST(mzc_clue_view_update(views[seat], game));
        if (takes_notes)
            MUST(mzc_clue_view_notebook(views[seat], &notebooks[number][seat]));
        mzc_clue_view_free(views[seat]);
        mzc_clue_bot_free(bots[seat]);
    }
    mzc_clue_game_free(game);
}

static uint64_t play_logicians(const void *takes_notes)
{
    for (uint64_t number = 0; number < LOGIC_GAMES; number++)
        play_logicians_once(number, takes_notes);
    return 0;
}

static uint64_t add_facts_one_by_one(const void *unused)
{
    (void)unused;
    for (int i = 0; i < LOGIC_GAMES * SEATS; i++) {
        const mzc_clue_notebook *known = notebooks[i / SEATS][i % SEATS];
        mzc_clue_notebook *notebook;
        mzc_clue_fact fact;
        MUST(mzc_clue_notebook_new(6, 6, 9, 0, SEATS, NULL, &notebook));
        for (size_t j = 0; mzc_clue_notebook_fact_at(known, j, &fact) == MZC_OK; j++)
            MUST(mzc_clue_notebook_add(notebook, fact));
        mzc_clue_notebook_free(notebook);
    }
    return 0;
}

static void time_logicians(void)
{
    MUST(mzc_clue_setup_new(NULL, SEATS, NULL, &without_board));
    play_logicians(notebooks);
    bench_at_least("clue game: six logicians",
                   bench_time(play_logicians, NULL, SLOW_RUNS) / LOGIC_GAMES,
                   bench_time(add_facts_one_by_one, NULL, SLOW_RUNS) / LOGIC_GAMES, 4);
    for (int i = 0; i < LOGIC_GAMES * SEATS; i++)
        mzc_clue_notebook_free(notebooks[i / SEATS][i % SEATS]);
    mzc_clue_setup_free(without_board);
}

int main(void)
{
    time_random_play();
    time_logicians();
    return 0;
}
