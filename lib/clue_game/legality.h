/* Whether an event can come next, and why not. */
#ifndef MZI_CLUE_GAME_LEGALITY_H
#define MZI_CLUE_GAME_LEGALITY_H

#include "clue_game/view.h"
#include "core/buffer.h"

/* Judges an event from mzi_tidy_event() by the rules and by the cards that the view has seen. For
 * an illegal one it writes a sentence into `why`, unless that is NULL. */
bool mzi_is_legal(const mzc_clue_view *view, const mzc_clue_event *event, struct buffer *why);

/* Tidies, judges and adds an event. An illegal one is MZC_ERR_STATE. */
mzc_status mzi_view_add(mzc_clue_view *view, mzc_clue_event event, struct buffer *why);

#endif
