/* Validators that read one of our rulings the other way. They try every walk, and share no code
 * with the library's rules. */
#ifndef TESTS_SUITE_READINGS_H
#define TESTS_SUITE_READINGS_H

#include "clue/model.h"

/* Whether the validator that differs on `ruling`, or on none for 0, takes the move for valid. */
bool reading_accepts(const struct model *model, unsigned ruling, const struct model_move *move);

#endif
