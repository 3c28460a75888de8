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

/* Draws a corridor cell that none of the first `tokens` is on. */
static mzc_cell draw_free_cell(const mzc_clue_board *board, struct random *random,
                               const struct sample *sample, int tokens)
{
    for (;;) {
        mzc_cell cell;
        cell.row = (int)random_below(random, (uint64_t)mzc_clue_board_rows(board));
        cell.col = (int)random_below(random, (uint64_t)mzc_clue_board_cols(board));
        bool is_free = is_corridor(board, cell);
        for (int player = 0; player < tokens; player++)
            is_free = is_free && distance(cell, sample->tokens[player]) > 0;
        if (is_free)
            return cell;
    }
}

static bool draw_sample(const mzc_clue_board *board, struct random *random, bool right_parity,
                        struct sample *sample)
{
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++)
        sample->tokens[player] = draw_free_cell(board, random, sample, player);
    sample->player = (int)random_below(random, MZC_CLUE_PLAYERS);
    sample->roll = 2 + (int)random_below(random, 6);
    sample->roll += (int)random_below(random, 6);

    enum { ATTEMPTS = 2000 }; /* Other tokens can be on every cell that would do. */
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        sample->target = draw_free_cell(board, random, sample, MZC_CLUE_PLAYERS);
        int spare = sample->roll - distance(sample->target, sample->tokens[sample->player]);
        if (spare >= -1 && (spare % 2 == 0) == right_parity)
            return true;
    }
    return false;
}

struct sample sample_new(const mzc_clue_board *board, struct random *random, bool right_parity)
{
    struct sample sample = {0};
    while (!draw_sample(board, random, right_parity, &sample))
        continue;
    bench_require(mzc_clue_state_new(board, &sample.before) == MZC_OK, "a state is made");
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++)
        mzc_clue_state_set(sample.before, player, (mzc_clue_place){.cell = sample.tokens[player]});
    bench_require(mzc_clue_state_clone(sample.before, &sample.after) == MZC_OK,
                  "a state is cloned");
    mzc_clue_state_set(sample.after, sample.player, (mzc_clue_place){.cell = sample.target});
    return sample;
}

void sample_free(struct sample *sample)
{
    mzc_clue_state_free(sample->before);
    mzc_clue_state_free(sample->after);
}

/* ---- The baselines ---- */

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

void search_every_walk(const struct plain_board *board, const struct sample *sample,
                       struct plain_ends *out)
{
    struct plain_board with_tokens = *board;
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++)
        with_tokens.open[plain_index(sample->tokens[player])] = false;
    *out = (struct plain_ends){0};
    walk(&with_tokens, plain_index(sample->tokens[sample->player]), sample->roll, out);
}

/* `rows` and `cols` are how far the target is from `at`, which is at most `left` in all. */
static bool walk_towards(bool *open, int at, int rows, int cols, int left)
{
    if (rows == 0 && cols == 0)
        return left == 0;
    /* A step towards the target is tried first. One away from it needs two pips to spare. */
    int down = rows < 0 ? -1 : 1, right = cols < 0 ? -1 : 1;
    const mzc_cell steps[] = {{down, 0}, {0, right}, {-down, 0}, {0, -right}};
    bool found = false;
    open[at] = false;
    for (const mzc_cell *step = steps; step < steps + 4 && !found; step++) {
        int next = at + step->row * PLAIN_SIDE + step->col;
        found = abs(rows - step->row) + abs(cols - step->col) < left && open[next] &&
                walk_towards(open, next, rows - step->row, cols - step->col, left - 1);
    }
    open[at] = true;
    return found;
}

bool search_towards_target(struct plain_board *board, const struct sample *sample)
{
    mzc_cell from = sample->tokens[sample->player], to = sample->target;
    int spare = sample->roll - distance(from, to);
    if (spare < 0 || spare % 2 != 0)
        return false;
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++)
        board->open[plain_index(sample->tokens[player])] = false;
    bool found = walk_towards(board->open, plain_index(from), to.row - from.row, to.col - from.col,
                              sample->roll);
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++)
        board->open[plain_index(sample->tokens[player])] = true;
    return found;
}
