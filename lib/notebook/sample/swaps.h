/* Drawing deals that are too many to count. */
#ifndef MZI_NOTEBOOK_SAMPLE_SWAPS_H
#define MZI_NOTEBOOK_SAMPLE_SWAPS_H

#include "notebook/count/knowledge.h"
#include "notebook/sample/drawing.h"

/* Makes the draws by a random walk from `first`, a deal that fits the settled knowledge. They are
 * only nearly even, since each is a little like the one before. The walk passes over `skipped`
 * samples first, to forget where it began. */
void mzi_draw_by_swaps(const struct knowledge *knowledge, struct sample first, size_t skipped,
                       struct drawing *drawing);

#endif
