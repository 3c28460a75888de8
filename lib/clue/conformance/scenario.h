/* A scenario describes a kind of test case, on any board. suite.c says how a case is found. */
#ifndef MZI_CLUE_CONFORMANCE_SCENARIO_H
#define MZI_CLUE_CONFORMANCE_SCENARIO_H

#include "clue/conformance/mutant.h"
#include "clue/conformance/mutations.h"

/* The kinds of place where a move begins or ends. The last two are only for its end, and only
 * SAME_PLACE lets a move end where it began. */
enum place_kind {
    CELL, /* any corridor cell */
    DOOR,
    OWN_START,
    ROOM,
    PASSAGE_ROOM, /* a room with a secret passage */
    PLAIN_ROOM,   /* a room without one */
    SAME_PLACE,
    PASSAGE_END, /* the room that the secret passage leads to */
};

/* The rolls that the search may try. rolls_for() in suite.c gives the numbers. */
enum rolls { ANY_ROLL, NO_ROLL, LOW_ROLL, HIGH_ROLL, HIGHEST_ROLL, ONE_TOO_LOW, ONE_TOO_HIGH };

/* A scenario can give one case for each roll, player, room or door. Unless it says otherwise the
 * mover is Scarlet, so that a validator which mixes up the players fails only the cases about
 * players. */
enum repeat {
    ONCE,
    EACH_ROLL,
    EACH_MOVER,
    LAST_MOVER, /* once, with Plum as the mover */
    EACH_OTHER, /* with each other player as the token that mutations use first */
    EACH_ROOM_LEFT,
    EACH_ROOM_ENTERED,
    EACH_DOOR_LEFT,
    EACH_DOOR_ENTERED,
};

struct range {
    int least, most;
};

/* This leaves one end of a range of spare pips open, even for a goal that cannot be reached. */
enum { NO_LIMIT = NO_WAY + 1 };
/* clang-format off */
#define ANY_SPARE {-NO_LIMIT, NO_LIMIT}
/* clang-format on */

enum { MAX_MUTATIONS = 3, MAX_SCENARIOS = 12 };

/* A scenario with nothing but a verdict gives one case, in which Scarlet goes between two corridor
 * cells whose distance is exactly her roll. */
struct scenario {
    mzc_clue_verdict verdict; /* that the case must get; MZC_CLUE_INVALID allows any reason */
    enum place_kind from, to;
    enum rolls rolls;
    struct range spare; /* the roll minus the distance, which is negative if the goal is too far */
    enum mutant mutant; /* if set, that distance is the mutant's, and must not be the true one */
    mutation *mutations[MAX_MUTATIONS];
    int option; /* the argument of those mutations that take one */
    enum repeat each;
    int extra; /* how many cases to find after the first */
    /* This is tried if no case is found. It inherits `rolls`, `option`, `each` and `extra`. */
    const struct scenario *fallback;
};

/* A rule of the game, with the scenarios that test it. */
struct rule {
    const char *text;                         /* becomes the comment of its cases */
    struct scenario scenarios[MAX_SCENARIOS]; /* up to the first without a verdict */
    unsigned with, without; /* the MZC_CLUE_ flags that must be set, and clear, for it to hold */
};

/* Each list ends with a rule that has no text. */
extern const struct rule mzi_rules_of_walks[];
extern const struct rule mzi_rules_of_rooms[];
extern const struct rule mzi_rules_of_states[];

#endif
