/* The search for walks: where one token can go with one roll. */
#ifndef MZI_CLUE_BOARD_WALK_H
#define MZI_CLUE_BOARD_WALK_H

#include "clue/board/board.h"

enum { MAX_ROLL = 12 };

/* Sets of tokens have a bit for each player. */
enum { NO_TOKENS = 0, ALL_TOKENS = (1 << MZC_CLUE_PLAYERS) - 1 };

struct walker {
    const struct graph *graph;
    node_id from;
    int roll;
    /* The walk last found: the node after each step. */
    int length;
    node_id walk[MAX_ROLL];
    bool closed[MAX_NODES]; /* the nodes that the walk under way may not enter */
};

/* Prepares a search, for a possible state and a roll of 1 to MAX_ROLL. Only the set `tokens` stands
 * in the way. */
void mzi_walker_begin(struct walker *walker, const mzc_clue_board *board,
                      const mzc_clue_state *state, int player, int roll, unsigned tokens);

/* The same, for a token at `from` that has the board to itself. */
void mzi_walker_begin_alone(struct walker *walker, const mzc_clue_board *board, node_id from,
                            int roll);

/* Whether a legal walk ends at `goal`. To a room, it finds a shortest one. */
bool mzi_walker_reaches(struct walker *walker, node_id goal);

/* The same, for a caller that has opened nodes which the board's own distances take for closed. It
 * measures the board anew. */
bool mzi_walker_reaches_by_open_nodes(struct walker *walker, node_id goal);

/* Whether there is a legal walk at all. It finds one to the first node at which any ends. */
bool mzi_walker_find_any(struct walker *walker);

/* Lists the node after each step of the walk last found, and returns how many there are. */
static inline size_t walker_copy_steps(const struct walker *walker, node_id *steps)
{
    memcpy(steps, walker->walk, (size_t)walker->length * sizeof *steps);
    return (size_t)walker->length;
}

#endif
