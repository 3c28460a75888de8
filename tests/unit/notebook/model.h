/* The notebook by brute force: a list of every deal of a small deck, sifted by each fact. */
#ifndef TESTS_NOTEBOOK_MODEL_H
#define TESTS_NOTEBOOK_MODEL_H

#include "games.h"

struct model {
    struct deal *deals;
    size_t count;
};

/* Every deal, for the caller to free(). */
struct model model_new(const struct setup *setup);

bool model_fits(const struct deal *deal, mzc_clue_fact fact);

/* Keeps just the deals that fit. */
void model_sift(struct model *model, mzc_clue_fact fact);

/* The deals in which a holder has all of `cards`. */
uint64_t model_count(const struct model *model, int holder, mzc_clue_cards cards);

/* The expected information about the envelope, in bits, when `owner` names `cards`. */
double model_information(const struct model *model, int owner, mzc_clue_cards cards);

#endif
