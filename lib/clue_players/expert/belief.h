/* The expert's "belief" is a set of deals that fit its facts, each weighed by how well it explains
 * the play of the other seats. */
#ifndef MZI_CLUE_PLAYERS_EXPERT_BELIEF_H
#define MZI_CLUE_PLAYERS_EXPERT_BELIEF_H

#include "clue_players/decision.h"
#include "clue_players/expert/history.h"
#include "clue_players/expert/tuning.h"
#include "notebook/count/knowledge.h"
#include "notebook/sample/drawing.h"

struct belief {
    const mzc_clue_view *view;
    const struct tuning *tuning;
    struct history history;
    struct sample *samples; /* with weights that add up to about 1 */
    size_t count;
    double chances[MZC_CLUE_MAX_CARDS]; /* that each card is in the envelope */
    mzc_clue_triple likeliest;          /* that envelope, with its chance */
};

/* It fails as mzi_draw_deals() does. The caller frees `samples` in any case. */
mzc_status mzi_form_belief(struct belief *belief, struct decision *decision,
                           struct knowledge *knowledge, const struct tuning *tuning);

#endif
