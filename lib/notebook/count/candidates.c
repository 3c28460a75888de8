#include "notebook/count/candidates.h"

#include "notebook/count/count.h"

#include <string.h>

struct candidates mzi_candidates_of(struct knowledge *knowledge)
{
    bool consistent = mzi_knowledge_settle(knowledge);
    return (struct candidates){knowledge,
                               .undecided = consistent ? knowledge->holders[ENVELOPE].may_have : 0};
}

static bool fits_in_envelope(struct candidates *candidates, int card)
{
    struct knowledge *knowledge = candidates->knowledge;
    struct holder before[HOLDERS];
    memcpy(before, knowledge->holders, sizeof before);
    knowledge->holders[ENVELOPE].has |= MZC_CLUE_CARD(card);
    bool possible;
    mzc_status status = mzi_count(knowledge, (struct question){.possible = &possible});
    memcpy(knowledge->holders, before, sizeof before);
    if (status == MZC_ERR_MEMORY)
        candidates->status = status;
    return possible || status != MZC_OK;
}

bool mzi_is_candidate(struct candidates *candidates, int card)
{
    if (candidates->undecided & MZC_CLUE_CARD(card) && fits_in_envelope(candidates, card))
        candidates->possible |= MZC_CLUE_CARD(card);
    candidates->undecided &= ~MZC_CLUE_CARD(card);
    return candidates->possible & MZC_CLUE_CARD(card);
}

/* The candidate among `cards` if there is just one, and otherwise 0. */
static mzc_clue_cards only_candidate(struct candidates *candidates, mzc_clue_cards cards)
{
    mzc_clue_cards found = 0;
    FOR_EACH_CARD (card, cards) {
        if (!mzi_is_candidate(candidates, card))
            continue;
        if (found)
            return 0;
        found = MZC_CLUE_CARD(card);
    }
    return found;
}

mzc_clue_cards mzi_certain_envelope(struct candidates *candidates, const struct setup *setup)
{
    mzc_clue_cards envelope = 0;
    /* The rooms come first, because they are usually the last to be known. */
    for (int category = CATEGORIES; category-- > 0;) {
        mzc_clue_cards card = only_candidate(candidates, setup->categories[category]);
        if (!card)
            return 0;
        envelope |= card;
    }
    return envelope;
}
