/* Chances for any deck: a notebook's exact figures, or estimates where it refuses those. The
 * "table" is the chance of each card with each holder. */
#include "core/macros.h"
#include "notebook/count/lots.h"
#include "notebook/count/search.h"
#include "notebook/deduce.h"
#include "notebook/sample/draw.h"

#include <stdlib.h>
#include <string.h>

/* With this many independent samples a chance would be off by about 0.15 percentage points, but
 * those of a random walk are not independent. Advice has fewer, as each suggestion visits all. */
enum { TABLE_SAMPLES = 100000, ADVICE_SAMPLES = 25000 };

/* The weight of what is possible but in no sample. It keeps estimates off 0 and 1. */
#define UNSEEN 0.5

struct mzc_clue_chances {
    mzc_clue_notebook *notebook;
    /* The rest is for a notebook that was not counted. */
    double held[MZC_CLUE_MAX_CARDS][HOLDERS]; /* the summed weights of the samples */
    mzc_clue_triple envelopes[MOST_TRIPLES];
    size_t envelope_count;
    struct drawing for_advice; /* some of the table's samples */
};

/* The caller frees the samples, even after a failure. */
static mzc_status draw(struct knowledge *knowledge, size_t wanted, struct drawing *out)
{
    enum { SMALL_GRAPH = 1 << 15 }; /* A larger graph is slower than a search of the deals. */
    struct random random = {0};
    *out = (struct drawing){&random, .wanted = wanted, .lists_few = true, .most_nodes = SMALL_GRAPH,
                            .samples = malloc(wanted * sizeof *out->samples)};
    mzc_status status =
        knowledge && out->samples ? mzi_draw_with_care(knowledge, out) : MZC_ERR_MEMORY;
    out->random = NULL;
    return status;
}

/* ---- Estimating the table ---- */

static void add_sample(mzc_clue_chances *chances, const struct sample *sample)
{
    for (int holder = 0; holder < HOLDERS; holder++)
        FOR_EACH_CARD (card, sample->cards[holder])
            chances->held[card][holder] += sample->weight;
    int place = place_of_triple(&chances->notebook->setup, sample->cards[ENVELOPE]);
    chances->envelopes[place].cards = sample->cards[ENVELOPE];
    chances->envelopes[place].score += sample->weight;
}

/* Samples cannot tell what is impossible from what is rare, so this searches for a deal for each
 * holder that no sample gave a card. What the search cannot settle counts as possible. */
static mzc_status find_unseen(mzc_clue_chances *chances, struct knowledge *knowledge)
{
    struct search search = {knowledge, .random = &(struct random){0}};
    mzc_status status = MZC_OK;
    for (int holder = 0; holder < HOLDERS; holder++) {
        struct holder *known = &knowledge->holders[holder];
        FOR_EACH_CARD (card, known->may_have) {
            if (chances->held[card][holder] > 0 || status == MZC_ERR_MEMORY)
                continue;
            known->has ^= MZC_CLUE_CARD(card);
            status = mzi_search_for_one(&search);
            known->has ^= MZC_CLUE_CARD(card);
            if (status == MZC_OK && found_count(&search.deals) == 0)
                known->may_have &= ~MZC_CLUE_CARD(card);
            else
                chances->held[card][holder] = UNSEEN;
        }
    }
    mzi_buffer_release(&search.deals);
    return status == MZC_ERR_MEMORY ? status : MZC_OK;
}

/* Keeps the envelopes that were drawn, with their shares. */
static void list_envelopes(mzc_clue_chances *chances)
{
    int candidates = 0;
    for (int card = 0; card < MZC_CLUE_MAX_CARDS; card++)
        candidates += chances->held[card][ENVELOPE] > 0;
    double total = candidates > CATEGORIES ? UNSEEN : 0;
    for (size_t i = 0; i < MOST_TRIPLES; i++) {
        total += chances->envelopes[i].score;
        if (chances->envelopes[i].cards)
            chances->envelopes[chances->envelope_count++] = chances->envelopes[i];
    }
    for (size_t i = 0; i < chances->envelope_count; i++)
        chances->envelopes[i].score /= total;
}

/* Thins out the table's samples by lot, which is far quicker than drawing again. */
static void keep_for_advice(struct drawing *drawing)
{
    if (drawing->wanted <= ADVICE_SAMPLES)
        return;
    struct lots lots = begin_lots(&(struct random){0});
    double share = ADVICE_SAMPLES / (double)drawing->wanted;
    size_t kept = 0;
    for (size_t i = 0; i < drawing->count; i++) {
        drawing->samples[kept] = drawing->samples[i];
        drawing->samples[kept].weight = (double)win_lots(&lots, drawing->samples[i].weight * share);
        kept += drawing->samples[kept].weight > 0;
    }
    *drawing = (struct drawing){.samples = drawing->samples, .count = kept};
}

static mzc_status estimate(mzc_clue_chances *chances)
{
    struct knowledge *knowledge = mzi_notebook_knowledge(chances->notebook);
    struct drawing *drawing = &chances->for_advice;
    mzc_status status = draw(knowledge, TABLE_SAMPLES, drawing);
    for (size_t i = 0; status == MZC_OK && i < drawing->count; i++)
        add_sample(chances, &drawing->samples[i]);
    if (status == MZC_OK && !drawing->is_complete)
        status = find_unseen(chances, knowledge);
    list_envelopes(chances);
    keep_for_advice(drawing);
    free(knowledge);
    return status;
}

/* ---- The interface ---- */

mzc_status mzc_clue_chances_new(const mzc_clue_notebook *notebook, mzc_clue_chances **out)
{
    CLEAR_RESULT(out, NULL);
    if (!notebook || !out)
        return MZC_ERR_ARGUMENT;
    mzc_clue_chances *chances = calloc(1, sizeof *chances);
    mzc_status status =
        chances ? mzc_clue_notebook_clone(notebook, &chances->notebook) : MZC_ERR_MEMORY;
    if (status == MZC_OK && !notebook->counted)
        status = estimate(chances);
    if (status == MZC_OK)
        *out = chances;
    else
        mzc_clue_chances_free(chances);
    return status;
}

void mzc_clue_chances_free(mzc_clue_chances *chances)
{
    if (!chances)
        return;
    mzc_clue_notebook_free(chances->notebook);
    free(chances->for_advice.samples);
    free(chances);
}

mzc_status mzc_clue_chances_get(const mzc_clue_chances *chances, int card, int holder, double *out)
{
    mzc_status status =
        mzc_clue_notebook_chance(chances ? chances->notebook : NULL, card, holder, out);
    if (!chances || status != MZC_ERR_LIMIT)
        return status;
    double total = 0;
    for (int other = 0; other < HOLDERS; other++)
        total += chances->held[card][other];
    *out = total > 0 ? chances->held[card][holder_index(holder)] / total : 0;
    return MZC_OK;
}

mzc_status mzc_clue_chances_rank_envelopes(const mzc_clue_chances *chances, mzc_clue_triple *best,
                                           size_t capacity, size_t *count)
{
    mzc_status status =
        mzc_clue_notebook_rank_envelopes(chances ? chances->notebook : NULL, best, capacity, count);
    if (!chances || status != MZC_ERR_LIMIT)
        return status;
    mzc_clue_triple all[MOST_TRIPLES];
    memcpy(all, chances->envelopes, sizeof all);
    mzi_copy_best(all, chances->envelope_count, best, capacity, count);
    return MZC_OK;
}

mzc_status mzc_clue_chances_rank_suggestions(const mzc_clue_chances *chances, int room,
                                             mzc_clue_triple *best, size_t capacity, size_t *count,
                                             bool *exact)
{
    CLEAR_RESULT(exact, false);
    CLEAR_RESULT(count, 0);
    if (!chances || !exact)
        return MZC_ERR_ARGUMENT;
    const mzc_clue_notebook *notebook = chances->notebook;
    mzc_status status = mzc_clue_notebook_rank_suggestions(notebook, room, best, capacity, count);
    *exact = status == MZC_OK;
    if (status != MZC_ERR_LIMIT)
        return status;
    struct drawing drawing = chances->for_advice;
    status = MZC_OK;
    if (notebook->counted) { /* An exact table has drawn no samples. */
        struct knowledge *knowledge = mzi_notebook_knowledge(notebook);
        status = draw(knowledge, ADVICE_SAMPLES, &drawing);
        free(knowledge);
    }
    if (status == MZC_OK)
        status = mzi_rank_from_samples(notebook, &drawing, room, best, capacity, count);
    *exact = status == MZC_OK && drawing.is_complete;
    if (notebook->counted)
        free(drawing.samples);
    return status;
}
