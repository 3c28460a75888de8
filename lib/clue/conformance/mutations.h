/* The twists of probes. One that ends in a list of constants is told by `trial->how` which. */
#ifndef MZI_CLUE_CONFORMANCE_MUTATIONS_H
#define MZI_CLUE_CONFORMANCE_MUTATIONS_H

#include "clue/conformance/scenario.h"

/* ---- Picking moves by their walks ---- */

twist mzi_needs_door;    /* the probe's */
twist mzi_passes_door;   /* of any room, on every walk */
twist mzi_bends_away;    /* the distance is more than the rows and columns between the ends */
twist mzi_has_one_walk;  /* and no second */
twist mzi_has_loop_walk; /* which never steps straight back, but comes again to: */
enum { LOOP_AT_ORIGIN = 1, LOOP_AT_GOAL, LOOP_BETWEEN };

/* ---- Putting tokens in the way ---- */

twist mzi_block_door;        /* the probe's */
twist mzi_block_rival_doors; /* next to the cell at one end of the move */
twist mzi_block_goal;
twist mzi_block_origin;
twist mzi_block_walk; /* one that was legal, at its: */
enum { MIDDLE_STEP, FIRST_STEP, LAST_STEP };
twist mzi_block_second_walk; /* that the first token left open */
twist mzi_needs_detour;      /* every shortest walk is blocked */
twist mzi_has_shorter_walk;  /* of two steps less */
twist mzi_block_exits;       /* the cells next to the mover, or its room's door cells: */
enum { ALL_EXITS, ALL_BUT_FIRST, ALL_BUT_LAST };
twist mzi_block_beyond_exits; /* the cells next to those */

/* ---- Flags and bystanders ---- */

twist mzi_begin_summoned;
twist mzi_end_summoned;
twist mzi_clear_starts; /* the others wait elsewhere */
twist mzi_share_origin; /* with so many other tokens as `how` says, S and V in turn */
twist mzi_share_goal;   /* likewise */
twist mzi_change_other;
enum {
    OTHER_LEAVES_START,
    OTHER_CHANGES_ROW,
    OTHER_CHANGES_COL,
    OTHER_CHANGES_ROOM,
    OTHER_BECOMES_V,
    OTHER_BECOMES_S,
    OTHERS_SWAP,
};
twist mzi_summon;
enum {
    SUMMON_ONE, /* from wherever it is */
    SUMMON_FROM_ROOM,
    SUMMON_TWO,
    SUMMON_WITH_V,
    SUMMON_ELSEWHERE,
    SUMMON_TO_ORIGIN,
    SUMMON_PRESENT, /* from the same room, where it had V */
};

/* ---- Nonsense ---- */

twist mzi_renumber_player; /* by adding `how` */
twist mzi_name_other;      /* as the player */
twist mzi_negate_roll;
twist mzi_transpose;
twist mzi_fails_transposed;
twist mzi_pile_others; /* two on one cell */
twist mzi_spoil_origin;
twist mzi_spoil_goal;
twist mzi_spoil_other;
enum {
    /* One step on. */
    ONTO_WALL,
    ONTO_ROOM_CELL,
    ONTO_OTHERS_START,
    OVER_EDGE,
    /* Other numbers that a careless validator takes for the same cell. */
    ROW_FROM_END,
    COL_FROM_END,
    ROW_NEGATED,
    COL_NEGATED,
    ROW_PAST_END,
    COL_PAST_END,
    ROW_PAST_BYTE,
    /* In a room. */
    UNKNOWN_ROOM,
    UNKNOWN_FLAG,
};

#endif
