/* A probe describes a kind of case that tells a rule from a mistake, on any board. The search takes
 * the moves that fit it, lowest roll first and with the other tokens on their start squares, and
 * applies its twists to each. The first that then gets the probe's verdict is the case. A board
 * that has no such move gets no case. */
#ifndef MZI_CLUE_CONFORMANCE_SCENARIO_H
#define MZI_CLUE_CONFORMANCE_SCENARIO_H

#include "clue/conformance/mutant.h"

/* Where a move begins or ends. */
enum where {
    CELL, /* of a corridor */
    DOOR,
    OWN_START,
    ROOM,
    PASSAGE_ROOM, /* which has a secret passage */
    PLAIN_ROOM,   /* which has none */
    /* Only for the end. No other kind is ever where the move began. */
    SAME_PLACE,
    FAR_END, /* of the secret passage */
};

enum rolls { ANY_ROLL, NO_ROLL, LOW_ROLL, HIGH_ROLL, TOP_ROLL, ONE_TOO_LOW, ONE_TOO_HIGH };

/* What a probe is repeated for. The mover is otherwise Scarlet, so that a validator which mixes up
 * the players is told just that. */
enum each {
    ONCE,
    EACH_ROLL,
    EACH_MOVER,
    LAST_MOVER,
    EACH_OTHER,
    EACH_ROOM_LEFT,
    EACH_ROOM_ENTERED,
    EACH_DOOR_LEFT,
    EACH_DOOR_ENTERED,
};

struct range {
    int least, most;
};

/* A bound on spare pips that no move exceeds, either way. */
enum { MANY = NO_WAY + 1 };

/* Changes a trial, or says that it does not suit. */
typedef bool twist(struct trial *trial);

enum { MAX_TWISTS = 3 };

/* Zero is the plainest choice for every member but the verdict. */
struct probe {
    mzc_clue_verdict verdict; /* MZC_CLUE_INVALID for any reason */
    enum where from, to;
    enum rolls rolls;
    struct range spare; /* the roll less the distance */
    enum slip slip;     /* with which that distance is measured */
    twist *twists[MAX_TWISTS];
    int how; /* for the twist that has a choice */
    enum each each;
    int more;                      /* cases like the first */
    const struct probe *otherwise; /* if this one finds nothing; its rolls and `how` are these */
};

enum { MAX_PROBES = 12 };

struct rule {
    const char *text;
    struct probe probes[MAX_PROBES]; /* up to the first without a verdict */
    unsigned with, without;          /* the variants under which it holds */
};

/* Each list ends with a rule that has no text. */
const struct rule *mzi_rules_of_walks(void);
const struct rule *mzi_rules_of_rooms(void);
const struct rule *mzi_rules_of_states(void);

#endif
