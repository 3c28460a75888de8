/* The information in an answer is its entropy, less the entropy that it would have even if the
 * envelope were known. Both come of the weight of each answer together with each envelope. */
#include "notebook/sample/estimate.h"

#include "core/logarithm.h"

#include <float.h>
#include <stdlib.h>

/* An answer is numbered by the shower's turn to be asked and by the category of the card. That
 * nobody can show has the turn NOT_ASKED, and the first category. */
enum { ANSWERS = NOT_ASKED * CATEGORIES + 1 };

/* An entropy is minus the sum of these. */
static double term(double weight)
{
    return weight >= DBL_MIN ? weight * portable_log2(weight) : 0;
}

/* No two keys that differ compare equal, so that every qsort() gives the same order. */
static int compare_keys(const void *first, const void *second)
{
    const struct answer_key *a = first, *b = second;
    if (a->envelope != b->envelope)
        return a->envelope < b->envelope ? -1 : 1;
    if (a->weight != b->weight)
        return a->weight < b->weight ? -1 : 1;
    return memcmp(a->turns, b->turns, sizeof a->turns);
}

static void measure_envelopes(struct estimator *estimator)
{
    const struct answer_key *keys = estimator->keys;
    double weight = 0;
    for (size_t i = 0; i < estimator->count; i++) {
        weight += keys[i].weight;
        if (i + 1 < estimator->count && keys[i + 1].envelope == keys[i].envelope)
            continue;
        estimator->entropy -= term(weight);
        estimator->guess = weight > estimator->guess ? weight : estimator->guess;
        weight = 0;
    }
}

mzc_status mzi_estimator_init(struct estimator *estimator, const struct setup *setup, int owner,
                              const struct sample *samples, size_t count)
{
    struct answer_key *keys = calloc(count, sizeof *keys);
    *estimator = (struct estimator){keys, .count = count};
    if (!keys)
        return MZC_ERR_MEMORY;
    double total = 0;
    for (size_t i = 0; i < count; i++)
        total += samples[i].weight;
    for (size_t i = 0; i < count; i++) {
        memset(keys[i].turns, NOT_ASKED, sizeof keys[i].turns);
        for (int turn = 0; turn < setup->players - 1; turn++)
            FOR_EACH_CARD (card, samples[i].cards[(owner + 1 + turn) % setup->players])
                keys[i].turns[card] = (uint8_t)turn;
        keys[i].envelope = samples[i].cards[ENVELOPE];
        keys[i].weight = samples[i].weight / total;
    }
    qsort(keys, count, sizeof *keys, compare_keys);
    measure_envelopes(estimator);
    return MZC_OK;
}

/* The weights of the answers, and a bit for each that is not 0. */
struct answers {
    double weights[ANSWERS];
    uint32_t given;
};

static void add_answer(struct answers *answers, int answer, double weight)
{
    answers->weights[answer] += weight;
    answers->given |= 1U << answer;
}

/* Shares a sample's weight out among its answers. Sets of categories stand for the named cards. */
static void add_sample(struct answers *answers, const struct answer_key *key,
                       const int cards[CATEGORIES], unsigned preferred)
{
    static const double shares[] = {0, 1, 1, 1.0 / 2, 1, 1.0 / 2, 1.0 / 2, 1.0 / 3};
    int a = key->turns[cards[0]], b = key->turns[cards[1]], c = key->turns[cards[2]];
    int first = a < b ? a : b;
    first = c < first ? c : first;
    unsigned held = (unsigned)((a == first) | (b == first) << 1 | (c == first) << 2);
    held = first == NOT_ASKED ? 1 : held & preferred ? held & preferred : held;
    FOR_EACH_CARD (category, held)
        add_answer(answers, first * CATEGORIES + category, key->weight * shares[held]);
}

struct estimate mzi_estimate(const struct estimator *estimator, mzc_clue_cards suggestion)
{
    int cards[CATEGORIES];
    unsigned preferred = 0;
    for (int category = 0; category < CATEGORIES; category++, suggestion &= suggestion - 1) {
        cards[category] = first_card(suggestion);
        preferred |= (estimator->preferred >> cards[category] & 1) << category;
    }
    struct answers all = {0}, of_envelope = {0};
    double largest[ANSWERS] = {0};
    struct estimate estimate = {estimator->entropy, -estimator->guess};
    for (const struct answer_key *key = estimator->keys, *end = key + estimator->count;
         key < end;) {
        for (mzc_clue_cards envelope = key->envelope; key < end && key->envelope == envelope; key++)
            add_sample(&of_envelope, key, cards, preferred);
        for (int answer; take_card(&of_envelope.given, &answer); of_envelope.weights[answer] = 0) {
            double weight = of_envelope.weights[answer];
            estimate.bits += term(weight);
            add_answer(&all, answer, weight);
            largest[answer] = weight > largest[answer] ? weight : largest[answer];
        }
    }
    FOR_EACH_CARD (answer, all.given) {
        estimate.bits -= term(all.weights[answer]);
        estimate.better_guess += largest[answer];
    }
    return estimate;
}
