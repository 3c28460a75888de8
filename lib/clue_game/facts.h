/* What a seat's view says about the cards, as the facts of a notebook. */
#ifndef MZI_CLUE_GAME_FACTS_H
#define MZI_CLUE_GAME_FACTS_H

#include "clue_game/view.h"
#include "notebook/count/knowledge.h"

/* The seat's own hand. */
mzc_clue_fact mzi_hand_fact(const mzc_clue_view *view);

/* The fact that an event completes: an answered suggestion, or an accusation. Other events have
 * none. */
bool mzi_event_fact(const mzc_clue_view *view, size_t index, mzc_clue_fact *out);

/* All the facts, for the caller to free(), or NULL. */
struct knowledge *mzi_view_knowledge(const mzc_clue_view *view);

#endif
