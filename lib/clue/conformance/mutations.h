/* The mutations that scenarios are made of. The constants that follow a mutation are the values
 * that it takes in `candidate->option`. "Another token" is that of `candidate->other`. */
#ifndef MZI_CLUE_CONFORMANCE_MUTATIONS_H
#define MZI_CLUE_CONFORMANCE_MUTATIONS_H

#include "clue/conformance/candidate.h"

/* Changes a candidate, or returns false to have it discarded. */
typedef bool mutation(struct candidate *candidate);

/* ---- Filters, which change nothing ---- */

/* Keeps only moves that must go through the scenario's door. */
mutation mzi_needs_door;
/* Keeps only moves that must pass a door cell halfway. */
mutation mzi_passes_door;
/* Keeps only moves whose distance is more than the Manhattan distance between their ends. */
mutation mzi_goes_round_wall;
/* Keeps only legal moves that can be walked in just one way. */
mutation mzi_has_one_walk;
/* Keeps only illegal moves that a walk could make by looping back to a cell. */
mutation mzi_has_loop_walk;
enum { NO_LOOP, LOOP_AT_ORIGIN, LOOP_AT_GOAL, LOOP_BETWEEN };
/* Keeps only moves in which tokens block every shortest walk. */
mutation mzi_needs_detour;
/* Keeps only moves whose goal can be reached with a roll of two less. */
mutation mzi_has_shorter_walk;
/* Keeps only moves that are illegal once the mover's rows and columns are swapped. */
mutation mzi_fails_transposed;

/* ---- Putting tokens in the way ---- */

/* These put another token on the scenario's door, on the goal or on the origin. */
mutation mzi_block_door, mzi_block_goal, mzi_block_origin;
/* Blocks every door but the scenario's that is next to the corridor end of the move. */
mutation mzi_block_adjacent_doors;
/* The first puts a token on a legal walk. The second puts another on a walk that remains. */
mutation mzi_block_walk, mzi_block_second_walk;
enum { MIDDLE_STEP, FIRST_STEP, LAST_STEP };
/* Blocks the cells that are one step from the mover, which for a room are its door cells. */
mutation mzi_block_exits;
enum { ALL_EXITS, ALL_BUT_FIRST, ALL_BUT_LAST };
/* Blocks the cells that are two steps from the mover. */
mutation mzi_block_beyond_exits;

/* ---- Flags and other tokens ---- */

/* These give the mover the flag S, before the move or after it. */
mutation mzi_begin_summoned, mzi_end_summoned;
/* Keeps only illegal moves, and takes the other tokens off their start squares. */
mutation mzi_vacate_starts;
/* These put `option` other tokens in the mover's first or last room, with V and S in turn. */
mutation mzi_share_origin, mzi_share_goal;
/* Makes another token differ between the two states. */
mutation mzi_change_other;
enum {
    OTHER_LEAVES_START,
    OTHER_CHANGES_ROW,
    OTHER_CHANGES_COL,
    OTHER_CHANGES_ROOM,
    OTHER_BECOMES_V,
    OTHER_BECOMES_S,
    OTHERS_SWAP,
};
/* Brings another token to the mover's room, as a suggestion does. Only the first two values
 * make a legal suggestion. */
mutation mzi_summon;
enum {
    SUMMON_ONE,
    SUMMON_FROM_ROOM,
    SUMMON_TWO,
    SUMMON_WITH_V,
    SUMMON_ELSEWHERE,
    SUMMON_TO_ORIGIN,
    SUMMON_PRESENT, /* The token was in that room already, so only its flag changes. */
};

/* ---- Wrong numbers and impossible states ---- */

/* The first adds `option` to the mover's number. The second names a player who did not move. */
mutation mzi_renumber_player, mzi_name_wrong_player;
mutation mzi_negate_roll;
/* Swaps the mover's row and column in both states. */
mutation mzi_transpose;
/* Puts two other tokens on one cell. */
mutation mzi_stack_others;
/* These put the mover, before or after the move, or another token where it cannot be. */
mutation mzi_corrupt_origin, mzi_corrupt_goal, mzi_corrupt_other;
enum {
    /* These take one step to a forbidden cell. */
    ONTO_WALL,
    ONTO_ROOM_CELL,
    ONTO_OTHERS_START,
    OVER_EDGE,
    /* These give numbers off the grid that a careless validator takes for the same cell. */
    ROW_FROM_END,
    COL_FROM_END,
    ROW_NEGATED,
    COL_NEGATED,
    ROW_PAST_END,
    COL_PAST_END,
    ROW_PAST_BYTE,
    /* These are for a token in a room. */
    UNKNOWN_ROOM,
    UNKNOWN_FLAG,
};

#endif
