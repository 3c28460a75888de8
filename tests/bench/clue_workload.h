/* Random Clue moves on the default board, and the plain search that the library is measured
 * against. */
#ifndef TESTS_CLUE_WORKLOAD_H
#define TESTS_CLUE_WORKLOAD_H

#include "bench.h"
#include "core/random.h"

struct trial {
    mzc_clue_state *before, *after;
    mzc_cell tokens[MZC_CLUE_PLAYERS], target;
    int player, roll;
};

/* Six tokens on random corridor cells, a roll of two dice, and as the target a corridor cell that
 * is at most the roll plus one away, in rows and columns. It has the roll's parity or not, as
 * asked. */
struct trial trial_new(const mzc_clue_board *board, struct random *random, bool right_parity);
void trial_free(struct trial *trial);

enum { PLAIN_SIDE = 27, PLAIN_CELLS = PLAIN_SIDE * PLAIN_SIDE }; /* the board and a border */

struct plain_board {
    bool open[PLAIN_CELLS];
    char door_of[PLAIN_CELLS];
};

struct plain_ends {
    bool cells[PLAIN_CELLS];
    uint32_t rooms; /* a bit for each letter */
};

static inline int plain_index(mzc_cell cell)
{
    return (cell.row + 1) * PLAIN_SIDE + cell.col + 1;
}

void plain_board_init(struct plain_board *plain, const mzc_clue_board *board);

/* Tries every walk of the trial's roll, depth first, and marks where they end. */
void plain_search(const struct plain_board *board, const struct trial *trial,
                  struct plain_ends *out);

#endif
