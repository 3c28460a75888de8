/* Scores suggestions for a person to read, under the rules of any edition. estimate.h has a quicker
 * way, for a player that only compares them. */
#ifndef MZI_NOTEBOOK_SAMPLE_ADVICE_H
#define MZI_NOTEBOOK_SAMPLE_ADVICE_H

#include "notebook/sample/drawing.h"

/* Sets the score of each suggestion by `owner`, in bits. If the drawing is complete, they are
 * exact. Otherwise its weights must be equal or whole, and the scores allow for sampling error. */
mzc_status mzi_score_from_samples(const struct setup *setup, int owner,
                                  const struct drawing *drawing, mzc_clue_triple *suggestions,
                                  size_t count);

#endif
