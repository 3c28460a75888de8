#include "clue_players/expert/expert.h"

#include "clue_game/facts.h"
#include "clue_players/expert/accusation.h"
#include "clue_players/expert/movement.h"
#include "clue_players/expert/suggestion.h"
#include "clue_players/yardsticks.h"

#include <stdlib.h>

#define AS_VALUE(name, value) .name = (value),
const struct tuning mzi_expert_tuning = {TUNED_NUMBERS(AS_VALUE)};

static mzc_status act_on(struct decision *decision, const struct belief *belief)
{
    switch (decision->view->position.phase) {
    case MZC_CLUE_PHASE_SUGGEST:
        return mzi_choose_suggestion(decision, belief);
    case MZC_CLUE_PHASE_END:
        mzi_accuse_or_end(decision, belief);
        return MZC_OK;
    default:
        return mzi_choose_way(decision, belief);
    }
}

static mzc_status think(struct decision *decision, struct knowledge *knowledge,
                        const struct tuning *tuning)
{
    const mzc_clue_view *view = decision->view;
    struct candidates candidates = mzi_candidates_of(knowledge);
    if (mzi_accuse_if_certain(decision, &candidates) || candidates.status != MZC_OK)
        return candidates.status;
    /* A guess can wait for the end of the turn, since no rival can accuse before then. */
    if (view->position.phase == MZC_CLUE_PHASE_TURN &&
        !mover_passage(&view->setup, &view->position) &&
        !mover_may_stay(&view->setup, &view->position)) {
        decision->action.kind = MZC_CLUE_ROLL;
        give_reason(decision, 0, ", as there is no other way to a suggestion");
        return MZC_OK;
    }
    struct belief belief;
    mzc_status status = mzi_form_belief(&belief, decision, knowledge, tuning);
    if (status == MZC_OK)
        status = act_on(decision, &belief);
    free(belief.samples);
    /* In the middle of a turn, a seat that is certain has to wait for the end to accuse. */
    mzc_clue_cards envelope = mzi_certain_envelope(&candidates, &view->setup.deck);
    if (envelope)
        give_reason(decision, envelope, ", and then accuse {theory}, as nothing else fits");
    return status == MZC_OK ? candidates.status : status;
}

mzc_status mzi_expert_decide_with(struct decision *decision, const struct tuning *tuning)
{
    /* No other way of choosing a card to show has done better than the logician's. */
    if (decision->view->position.phase == MZC_CLUE_PHASE_SHOW)
        return mzi_logician_decide(decision);
    struct knowledge *knowledge = mzi_view_knowledge(decision->view);
    mzc_status status = knowledge ? think(decision, knowledge, tuning) : MZC_ERR_MEMORY;
    free(knowledge);
    /* The logician also plays on where no deal can be found, as when a referee has lied. */
    return status == MZC_OK || status == MZC_ERR_MEMORY ? status : mzi_logician_decide(decision);
}

mzc_status mzi_expert_decide(struct decision *decision)
{
    return mzi_expert_decide_with(decision, &mzi_expert_tuning);
}
