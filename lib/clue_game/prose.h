/* A game in words for people. */
#ifndef MZI_CLUE_GAME_PROSE_H
#define MZI_CLUE_GAME_PROSE_H

#include "clue_game/view.h"
#include "core/buffer.h"

/* Writes `pattern` with these fields filled in:
 *
 *   {seat}    the name of the seat's token
 *   {cards}   "the Knife", or "Plum, the Knife and the Hall"
 *   {theory}  "Plum with the Knife in the Hall"
 */
void mzi_tell(struct buffer *out, const mzc_clue_setup *setup, const char *pattern, int seat,
              mzc_clue_cards cards);

/* Writes a legal action of the view's seat as an order, such as "Show the Knife". */
void mzi_tell_action(struct buffer *out, const mzc_clue_view *view, mzc_clue_action action);

#endif
