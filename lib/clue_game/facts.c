#include "clue_game/facts.h"

mzc_clue_fact mzi_hand_fact(const mzc_clue_view *view)
{
    return (mzc_clue_fact){MZC_CLUE_FACT_HAND, view->seat, .cards = view->seen.hands[view->seat]};
}

bool mzi_event_fact(const mzc_clue_view *view, size_t index, mzc_clue_fact *out)
{
    const mzc_clue_event *event = &view->events[index];
    if (event->kind == MZC_CLUE_ACCUSE) {
        *out = (mzc_clue_fact){event->right ? MZC_CLUE_FACT_RIGHT_ACCUSATION
                                            : MZC_CLUE_FACT_WRONG_ACCUSATION,
                               event->seat, .cards = event->cards};
    } else if (event->kind == MZC_CLUE_SHOW) {
        /* Only a forfeit can come between a suggestion and its answer. */
        const mzc_clue_event *suggestion = event - (event[-1].kind == MZC_CLUE_FORFEIT ? 2 : 1);
        *out = (mzc_clue_fact){MZC_CLUE_FACT_SUGGESTION, suggestion->seat, suggestion->cards,
                               .shower = event->seat, .shown = event->cards};
    }
    return event->kind == MZC_CLUE_ACCUSE || event->kind == MZC_CLUE_SHOW;
}

struct knowledge *mzi_view_knowledge(const mzc_clue_view *view)
{
    struct knowledge *knowledge = mzi_knowledge_new(&view->setup.deck, 0);
    if (!knowledge)
        return NULL;
    mzi_knowledge_add(knowledge, mzi_hand_fact(view));
    mzc_clue_fact fact;
    for (size_t i = 0; i < view->count; i++)
        if (mzi_event_fact(view, i, &fact))
            mzi_knowledge_add(knowledge, fact);
    return knowledge;
}
