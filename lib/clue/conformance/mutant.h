/* Distances as a validator measures them that allows one kind of step too many. */
#ifndef MZI_CLUE_CONFORMANCE_MUTANT_H
#define MZI_CLUE_CONFORMANCE_MUTANT_H

#include "clue/conformance/candidate.h"

enum slip {
    NO_SLIP,
    SLIP_DIAGONAL,
    SLIP_OVER_WALLS,      /* across cells that are off the board */
    SLIP_OVER_ROOMS,      /* across the cells of a room */
    SLIP_OVER_STARTS,     /* of other players */
    SLIP_OVER_OWN_START,  /* of the mover */
    SLIP_ROUND_EDGE,      /* to the other end of the row or column */
    SLIP_TO_NEXT_ROW,     /* from the end of a row, as in a flat array */
    SLIP_THROUGH_ROOM,    /* in by a door and out again */
    SLIP_DOOR_TO_DOOR,    /* likewise, in one step */
    SLIP_PASSAGE,         /* as a step of a walk */
    SLIP_ANY_WALL,        /* between a room and any cell that touches it */
    SLIP_BESIDE_DOOR,     /* between a room and a cell next to its door cell */
    SLIP_NEIGHBOURS_DOOR, /* between a room and another room's door cell that touches it */
};

/* Fills in the fewest steps from `trial->from` to each node, or NO_WAY for more than the roll. */
void mzi_measure_with_slip(const struct trial *trial, enum slip slip, uint16_t steps[MAX_NODES]);

#endif
