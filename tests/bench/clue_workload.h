/* Random Clue moves between corridor cells of the default board, and two baselines for them. */
#ifndef TESTS_CLUE_WORKLOAD_H
#define TESTS_CLUE_WORKLOAD_H

#include "bench.h"
#include "core/random.h"

struct sample {
    mzc_clue_state *before, *after;
    mzc_cell tokens[MZC_CLUE_PLAYERS], target;
    int player, roll;
};

/* Puts six tokens on random corridor cells, and rolls two dice. The target is a free corridor cell
 * at most the roll plus one away, in rows and columns, and has the parity of the roll if asked. */
struct sample sample_new(const mzc_clue_board *board, struct random *random, bool right_parity);
void sample_free(struct sample *sample);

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

/* Tries every walk of the sample's roll, depth first, and marks where they end. */
void search_every_walk(const struct plain_board *board, const struct sample *sample,
                       struct plain_ends *out);

/* Whether a walk ends on the sample's target. The search is depth first, and is pruned by the rows
 * and columns that are left to go, and by their parity. It leaves `board` as it found it. */
bool search_towards_target(struct plain_board *board, const struct sample *sample);

#endif
