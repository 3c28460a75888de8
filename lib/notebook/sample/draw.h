/* Drawing deals that fit what is known. */
#ifndef MZI_NOTEBOOK_SAMPLE_DRAW_H
#define MZI_NOTEBOOK_SAMPLE_DRAW_H

#include "notebook/count/knowledge.h"
#include "notebook/sample/drawing.h"

/* Settles the knowledge, and draws exactly if its graph is within the budget, or else by swapping
 * cards. It is MZC_ERR_STATE if no deal fits, and MZC_ERR_LIMIT if none could be found. */
mzc_status mzi_draw_deals(struct knowledge *knowledge, struct drawing *drawing);

/* The same for a drawing with no bias, but it starts the swaps from many deals that a wide search
 * has found. That takes up to half a second, and is right where swaps cannot reach every deal. */
mzc_status mzi_draw_with_care(struct knowledge *knowledge, struct drawing *drawing);

#endif
