/* The public side of drawing deals. */
#include "notebook/count/graph.h"
#include "notebook/notebook.h"
#include "notebook/sample/draw.h"

#include <stdlib.h>

/* Writes each sample as often as it was drawn, in a random order, by an inside-out shuffle. */
static void write_deals(const struct drawing *drawing, mzc_clue_deal *deals)
{
    size_t count = 0;
    for (const struct sample *sample = drawing->samples; count < drawing->wanted; sample++) {
        for (size_t copies = (size_t)sample->weight; copies > 0; copies--) {
            mzc_clue_deal *deal = &deals[random_below(drawing->random, count + 1)];
            deals[count++] = *deal;
            memcpy(deal->hands, sample->cards, sizeof deal->hands);
            deal->envelope = sample->cards[ENVELOPE];
        }
    }
}

mzc_status mzc_clue_notebook_draw_deals(const mzc_clue_notebook *notebook, uint64_t seed,
                                        mzc_clue_deal *deals, size_t count)
{
    if (!notebook || !deals || count == 0)
        return MZC_ERR_ARGUMENT;
    struct drawing drawing = {&(struct random){seed}, .wanted = count,
                              .most_nodes = MOST_DEAL_NODES,
                              .samples = calloc(count, sizeof *drawing.samples)};
    struct knowledge *knowledge = mzi_notebook_knowledge(notebook);
    mzc_status status =
        knowledge && drawing.samples ? mzi_draw_with_care(knowledge, &drawing) : MZC_ERR_MEMORY;
    if (status == MZC_OK)
        write_deals(&drawing, deals);
    free(knowledge);
    free(drawing.samples);
    return status;
}
