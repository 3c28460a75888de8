/* The information in an answer is its entropy, less the entropy that it would have even if the
 * envelope were known.
 *
 * A few samples of one envelope give only a few answers, and so make an answer look more telling
 * than it is. Envelopes with few samples are therefore pooled by which of the named cards they
 * hold, and each entropy gets the Miller-Madow correction for the size of its sample. */
#include "notebook/sample/advice.h"

#include "notebook/sample/estimate.h"

#include <math.h>
#include <stdlib.h>

/* An answer has a digit for each named card: the turn of the player who shows it, or NOT_ASKED. */
enum { BASE = NOT_ASKED + 1, ANSWERS = BASE * BASE * BASE, POOLS = 1 << CATEGORIES };

enum { FEW_SAMPLES = 250 };

/* The weights of the answers, and the squares of what was added to each. */
struct answers {
    double weights[ANSWERS], squares[ANSWERS];
    int given[ANSWERS], count; /* those that have any weight */
};

struct adviser {
    struct estimator estimator;
    bool is_poll, is_exact;
    struct answers all, of_envelope, pools[POOLS];
};

static void add_answer(struct answers *answers, int answer, double weight, double square)
{
    if (answers->weights[answer] == 0)
        answers->given[answers->count++] = answer;
    answers->weights[answer] += weight;
    answers->squares[answer] += square;
}

static void add_shown(struct answers *answers, int suspect, int weapon, int room, double weight)
{
    add_answer(answers, (suspect * BASE + weapon) * BASE + room, weight, weight * weight);
}

/* A player who holds several of the named cards shows each of them as often. */
static void add_sample(struct answers *answers, const struct answer_key *key, const int *cards,
                       bool is_poll)
{
    int s = key->turns[cards[0]], w = key->turns[cards[1]], r = key->turns[cards[2]];
    if (!is_poll) {
        int first = s < w ? s : w;
        first = r < first ? r : first;
        s = s == first ? s : NOT_ASKED;
        w = w == first ? w : NOT_ASKED;
        r = r == first ? r : NOT_ASKED;
    }
    bool shares_s = s != NOT_ASKED && (s == w || s == r);
    bool shares_w = w != NOT_ASKED && (w == s || w == r);
    bool shares_r = r != NOT_ASKED && (r == s || r == w);
    if (!shares_s && !shares_w) {
        add_shown(answers, s, w, r, key->weight);
        return;
    }
    double weight = key->weight / (shares_s + shares_w + shares_r);
    int other_s = shares_s ? NOT_ASKED : s, other_w = shares_w ? NOT_ASKED : w,
        other_r = shares_r ? NOT_ASKED : r;
    if (shares_s)
        add_shown(answers, s, other_w, other_r, weight);
    if (shares_w)
        add_shown(answers, other_s, w, other_r, weight);
    if (shares_r)
        add_shown(answers, other_s, other_w, r, weight);
}

/* Empties the answers into `into`, unless that is NULL, and gives their entropy in nats, times
 * their weight. */
static double take_entropy(struct answers *answers, struct answers *into, bool is_exact)
{
    double total = 0, squares = 0, entropy = 0, correction = 0;
    while (answers->count > 0) {
        int answer = answers->given[--answers->count];
        double weight = answers->weights[answer], square = answers->squares[answer];
        total += weight;
        squares += square;
        entropy -= weight * log(weight);
        correction += square / weight;
        if (into)
            add_answer(into, answer, weight, square);
        answers->weights[answer] = answers->squares[answer] = 0;
    }
    return total > 0
               ? entropy + total * log(total) + (is_exact ? 0 : (correction - squares / total) / 2)
               : 0;
}

static double score(struct adviser *adviser, mzc_clue_cards suggestion)
{
    int cards[CATEGORIES] = {0}, named = 0;
    FOR_EACH_CARD (card, suggestion)
        cards[named++] = card;
    double left = 0;
    const struct answer_key *key = adviser->estimator.keys, *end = key + adviser->estimator.count;
    while (key < end) {
        mzc_clue_cards envelope = key->envelope;
        bool is_pooled = !adviser->is_exact &&
                         (end - key <= FEW_SAMPLES || key[FEW_SAMPLES].envelope != envelope);
        unsigned pool = 0;
        for (int i = 0; i < named; i++)
            pool |= (envelope >> cards[i] & 1) << i;
        struct answers *answers = is_pooled ? &adviser->pools[pool] : &adviser->of_envelope;
        for (; key < end && key->envelope == envelope; key++)
            add_sample(answers, key, cards, adviser->is_poll);
        left += take_entropy(&adviser->of_envelope, &adviser->all, adviser->is_exact);
    }
    for (int pool = 0; pool < POOLS; pool++)
        left += take_entropy(&adviser->pools[pool], &adviser->all, adviser->is_exact);
    double bits = (take_entropy(&adviser->all, NULL, adviser->is_exact) - left) / log(2);
    return bits > 0 ? round(bits * 1e9) / 1e9 : 0; /* Rounding makes equal scores tie. */
}

mzc_status mzi_score_from_samples(const struct setup *setup, int owner,
                                  const struct drawing *drawing, mzc_clue_triple *suggestions,
                                  size_t count)
{
    struct adviser *adviser = calloc(1, sizeof *adviser);
    if (!adviser)
        return MZC_ERR_MEMORY;
    adviser->is_poll = has_polls(setup);
    adviser->is_exact = drawing->is_complete;
    mzc_status status =
        mzi_estimator_init(&adviser->estimator, setup, owner, drawing->samples, drawing->count);
    for (size_t i = 0; i < count && status == MZC_OK; i++)
        suggestions[i].score = score(adviser, suggestions[i].cards);
    free(adviser->estimator.keys);
    free(adviser);
    return status;
}
