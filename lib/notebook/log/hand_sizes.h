/* The hand sizes of a log whose `players:` line does not give them. */
#ifndef MZI_NOTEBOOK_LOG_HAND_SIZES_H
#define MZI_NOTEBOOK_LOG_HAND_SIZES_H

#include "notebook/notebook.h"

/* Sets the hand sizes as a log that does not give them implies. Returns NULL, or the hand that
 * leaves them in doubt; then they are those of dealing in turn from the first player. */
const struct entry *mzi_infer_sizes(struct setup *setup, const struct entry *entries, size_t count);

/* Sets the likeliest hand sizes that agree with `known`, which is -1 for a size that is not: those
 * of a deal that began with some player, or else the evenest. False if there are none. */
bool mzi_guess_sizes(struct setup *setup, const int known[MZC_CLUE_MAX_SEATS]);

/* Whether the sizes differ by more than the one card that dealing in turn allows. */
bool mzi_sizes_are_uneven(const struct setup *setup);

#endif
