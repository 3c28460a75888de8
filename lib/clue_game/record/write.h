/* Writing the words of records. Each word gets a space before it. */
#ifndef MZI_CLUE_GAME_RECORD_WRITE_H
#define MZI_CLUE_GAME_RECORD_WRITE_H

#include "clue_game/setup.h"
#include "core/buffer.h"

void mzi_write_card_words(struct buffer *out, const mzc_clue_setup *setup, mzc_clue_cards cards);
void mzi_write_place_word(struct buffer *out, mzc_clue_place place);

#endif
