/* How much each suggestion is expected to tell its maker about the envelope. */
#ifndef MZI_NOTEBOOK_COUNT_ADVICE_H
#define MZI_NOTEBOOK_COUNT_ADVICE_H

#include "notebook/count/knowledge.h"

/* Sets the score of each suggestion, in bits. The knowledge is settled, some deal fits it, and it
 * includes the whole hand of `owner`. */
mzc_status mzi_score_suggestions(const struct knowledge *knowledge, int owner,
                                 mzc_clue_triple *suggestions, size_t count);

#endif
