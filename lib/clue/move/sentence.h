/* Fills in the sentences that explain verdicts. A checker writes one for each of millions of cases,
 * and printf would take longer than all the judging. */
#ifndef MZI_CLUE_MOVE_SENTENCE_H
#define MZI_CLUE_MOVE_SENTENCE_H

#include "clue/move/move.h"
#include "core/buffer.h"

/* What a sentence can mention. Only what its pattern names need be set. */
struct sentence {
    struct buffer text;
    const struct move *move;
    int who;                 /* {who}: a player's name */
    mzc_clue_place from, to; /* {from}, {to}: "(17 24)", "the Lounge" or "room Z" */
    mzc_clue_place pair;     /* {pair}: "(17 24)" or "(U S)" */
    int number;              /* {number}: "8"; {steps}: "8 steps" */
};

/* Adds `pattern`, with the fields above filled in, and the move's {mover} and {roll}. */
void mzi_say(struct sentence *sentence, const char *pattern);

/* Writes a room as a sentence has it: "the Lounge", or "room Z" if it has no name of its own. */
void mzi_write_room(struct buffer *text, const char *name, char letter);

#endif
