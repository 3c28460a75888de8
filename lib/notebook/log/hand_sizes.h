/* The hand sizes of a log whose `players:` line does not give them. */
#ifndef MZI_NOTEBOOK_LOG_HAND_SIZES_H
#define MZI_NOTEBOOK_LOG_HAND_SIZES_H

#include "notebook/notebook.h"

/* Sets the hand sizes as a log that does not give them implies. Returns NULL, or the hand that
 * leaves them in doubt; then they are those of a plain deal. */
const struct entry *mzi_infer_sizes(struct setup *setup, const struct entry *entries, size_t count);

#endif
