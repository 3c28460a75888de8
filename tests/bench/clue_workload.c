#include "clue_workload.h"

#include <stdlib.h>

static bool is_corridor(const mzc_clue_board *board, mzc_cell cell)
{
    mzc_clue_square square;
    mzc_clue_board_square_at(board, cell, &square);
    return square == MZC_CLUE_SQUARE_CORRIDOR || square == MZC_CLUE_SQUARE_DOOR;
}

static int distance(mzc_cell a, mzc_cell b)
{
    return abs(a.row - b.row) + abs(a.col - b.col);
}

/* A corridor cell that none of the first `tokens` is on. */
static mzc_cell draw_free_cell(const mzc_clue_board *board, struct random *random,
                               const struct trial *trial, int tokens)
{
    for (;;) {
        mzc_cell cell;
        cell.row = (int)random_below(random, (uint64_t)mzc_clue_board_rows(board));
        cell.col = (int)random_below(random, (uint64_t)mzc_clue_board_cols(board));
        bool is_free = is_corridor(board, cell);
        for (int player = 0; player < tokens; player++)
            is_free = is_free && distance(cell, trial->tokens[player]) > 0;
        if (is_free)
            return cell;
    }
}

static bool draw_trial(const mzc_clue_board *board, struct random *random, bool right_parity,
                       struct trial *trial)
{
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++)
        trial->tokens[player] = draw_free_cell(board, random, trial, player);
    trial->player = (int)random_below(random, MZC_CLUE_PLAYERS);
    trial->roll = 2 + (int)random_below(random, 6);
    trial->roll += (int)random_below(random, 6);

    enum { ATTEMPTS = 2000 }; /* other tokens can be on every cell that would do */
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        trial->target = draw_free_cell(board, random, trial, MZC_CLUE_PLAYERS);
        int spare = trial->roll - distance(trial->target, trial->tokens[trial->player]);
        if (spare >= -1 && (spare % 2 == 0) == right_parity)
            return true;
    }
    return false;
}

struct trial trial_new(const mzc_clue_board *board, struct random *random, bool right_parity)
{
    struct trial trial = {0};
    while (!draw_trial(board, random, right_parity, &trial))
        continue;
    bench_require(mzc_clue_state_new(board, &trial.before) == MZC_OK, "a state is made");
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++)
        mzc_clue_state_set(trial.before, player, (mzc_clue_place){.cell = trial.tokens[player]});
    bench_require(mzc_clue_state_clone(trial.before, &trial.after) == MZC_OK, "a state is cloned");
    mzc_clue_state_set(trial.after, trial.player, (mzc_clue_place){.cell = trial.target});
    return trial;
}

void trial_free(struct trial *trial)
{
    mzc_clue_state_free(trial->before);
    mzc_clue_state_free(trial->after);
}

/* ---- The baseline ---- */

void plain_board_init(struct plain_board *plain, const mzc_clue_board *board)
{
    *plain = (struct plain_board){0};
    for (mzc_cell cell = {0, 0}; cell.row < mzc_clue_board_rows(board); cell.row++)
        for (cell.col = 0; cell.col < mzc_clue_board_cols(board); cell.col++) {
            plain->open[plain_index(cell)] = is_corridor(board, cell);
            plain->door_of[plain_index(cell)] = mzc_clue_board_room_at(board, cell);
        }
}

static void walk(struct plain_board *board, int at, int left, struct plain_ends *ends)
{
    static const int offsets[] = {-PLAIN_SIDE, 1, PLAIN_SIDE, -1};
    if (left == 0) {
        ends->cells[at] = true;
        return;
    }
    if (board->door_of[at])
        ends->rooms |= 1U << (board->door_of[at] - 'A');
    board->open[at] = false;
    for (int side = 0; side < 4; side++)
        if (board->open[at + offsets[side]])
            walk(board, at + offsets[side], left - 1, ends);
    board->open[at] = true;
}

void plain_search(const struct plain_board *board, const struct trial *trial,
                  struct plain_ends *out)
{
    struct plain_board with_tokens = *board;
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++)
        with_tokens.open[plain_index(trial->tokens[player])] = false;
    *out = (struct plain_ends){0};
    walk(&with_tokens, plain_index(trial->tokens[trial->player]), trial->roll, out);
}
