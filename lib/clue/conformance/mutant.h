/* Measures distances as a mutant does: a faulty validator that allows one kind of illegal step. A
 * move that is in reach only for the mutant makes a case that exposes the fault. */
#ifndef MZI_CLUE_CONFORMANCE_MUTANT_H
#define MZI_CLUE_CONFORMANCE_MUTANT_H

#include "clue/conformance/candidate.h"

/* Each mutant is named for the step that it allows. */
enum mutant {
    NO_MUTANT,
    MUTANT_DIAGONAL,
    MUTANT_OVER_WALLS,      /* across cells that are off the board */
    MUTANT_OVER_ROOMS,      /* across the cells of a room */
    MUTANT_OVER_STARTS,     /* across the other players' start squares */
    MUTANT_OVER_OWN_START,  /* across the mover's start square */
    MUTANT_ROUND_EDGE,      /* off the edge, to the other end of the row or column */
    MUTANT_TO_NEXT_ROW,     /* from the end of a row to the next, as in a flat array */
    MUTANT_THROUGH_ROOM,    /* into a room by a door, and out again */
    MUTANT_DOOR_TO_DOOR,    /* from one door of a room straight to another */
    MUTANT_PASSAGE,         /* through a secret passage, as part of a walk */
    MUTANT_ANY_WALL,        /* between a room and any cell that touches it */
    MUTANT_BESIDE_DOOR,     /* between a room and a cell next to its door cell */
    MUTANT_NEIGHBOURS_DOOR, /* between a room and another room's door cell that touches it */
};

/* Fills in the mutant's fewest steps from the origin to each node, or NO_WAY beyond the roll.
 * Returns how many cells and rooms it visited. */
int mzi_mutant_distances(const struct candidate *candidate, enum mutant mutant,
                         uint16_t steps[MAX_NODES]);

#endif
