/* The parts of ranking that exact figures and estimates share. */
#ifndef MZI_NOTEBOOK_DEDUCE_H
#define MZI_NOTEBOOK_DEDUCE_H

#include "notebook/notebook.h"
#include "notebook/sample/drawing.h"

/* Sorts `all` by score, and copies out as many of the best as there is room for. */
void mzi_copy_best(mzc_clue_triple *all, size_t total, mzc_clue_triple *best, size_t capacity,
                   size_t *count);

/* Ranks suggestions by deals that were drawn. The other arguments have been checked. */
mzc_status mzi_rank_from_samples(const mzc_clue_notebook *notebook, const struct drawing *drawing,
                                 int room, mzc_clue_triple *best, size_t capacity, size_t *count);

#endif
