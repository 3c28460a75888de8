/* What suggestions would tell their maker about the envelope, as estimated from samples. */
#ifndef MZI_NOTEBOOK_SAMPLE_ESTIMATE_H
#define MZI_NOTEBOOK_SAMPLE_ESTIMATE_H

#include "notebook/sample/drawing.h"

enum { NOT_ASKED = MZC_CLUE_MAX_SEATS };

struct estimate {
    double bits;         /* the information that the answer is expected to give */
    double better_guess; /* what it is expected to add to the chance of guessing the envelope */
};

/* A sample, in the form in which a suggestion's answer is quickest to find. */
struct answer_key {
    /* For each card, how many players are asked before its holder, or NOT_ASKED. */
    uint8_t turns[MZC_CLUE_MAX_CARDS];
    mzc_clue_cards envelope;
    double weight;
};

struct estimator {
    struct answer_key *keys; /* sorted by envelope, with weights that add up to 1 */
    size_t count;
    double entropy, guess;    /* of the envelope, and the chance of the likeliest one */
    mzc_clue_cards preferred; /* a player who can show one of these does; the caller may set it */
};

/* Prepares at least one sample, for suggestions by `owner`. The caller frees `keys`. */
mzc_status mzi_estimator_init(struct estimator *estimator, const struct setup *setup, int owner,
                              const struct sample *samples, size_t count);

/* A player who could show several cards is taken to pick evenly. */
struct estimate mzi_estimate(const struct estimator *estimator, mzc_clue_cards suggestion);

#endif
