#include "notebook/count/search.h"

#include "notebook/count/lots.h"

#include <math.h>

/* What the partial deal is guessed to add to the total weight of the deals. */
static double promise(const struct found *found)
{
    return found->weight * found->size;
}

/* The promise from which a partial deal is certain to be kept, if `wanted` are kept in all and the
 * others have a chance in proportion to theirs. */
static double find_threshold(const struct found *all, size_t count, size_t wanted)
{
    enum { ROUNDS = 6 }; /* Each comes closer, and stopping early only keeps fewer. */
    double threshold = 0;
    for (int round = 0; round < ROUNDS; round++) {
        size_t certain = 0;
        double rest = 0;
        for (size_t i = 0; i < count; i++) {
            bool is_certain = round > 0 && promise(&all[i]) >= threshold;
            certain += is_certain;
            rest += is_certain ? 0 : promise(&all[i]);
        }
        if (certain < wanted)
            threshold = rest / (double)(wanted - certain);
    }
    return threshold;
}

static void thin_out(struct search *search, size_t wanted)
{
    struct found *all = found_in(&search->deals);
    size_t count = found_count(&search->deals), kept = 0;
    if (count <= wanted)
        return;
    /* A guess that is far too low would give one lucky deal a huge weight. Raising each to the
     * power of 3/4 guards against that, and halves the largest errors. */
    for (size_t i = 0; i < count; i++) {
        double root = sqrt(mzi_partial_size(search->knowledge, &all[i].deal));
        all[i].size = root * sqrt(root);
    }
    double threshold = find_threshold(all, count, wanted);
    struct lots lots = begin_lots(search->random);
    for (size_t i = 0; i < count; i++) {
        double share = promise(&all[i]) / threshold;
        if (share < 1)
            all[i].weight *= (double)win_lots(&lots, share) / share;
        if (all[i].weight > 0)
            all[kept++] = all[i];
    }
    search->deals.length = kept * sizeof *all;
    search->is_complete = false;
}

static void keep(struct buffer *level, const struct partial *deal, double weight)
{
    struct found found = {*deal, .weight = weight};
    mzi_buffer_add(level, (const char *)&found, sizeof found);
}

/* Fills `next` with the level below. Returns false if the deals were all whole already. */
static bool descend(struct search *search, struct buffer *next)
{
    bool has_branched = false;
    next->length = 0;
    for (size_t i = 0; i < found_count(&search->deals); i++) {
        const struct found *found = &found_in(&search->deals)[i];
        if (!found->deal.unplaced) {
            keep(next, &found->deal, found->weight);
            search->tries++;
            continue;
        }
        struct partial branches[MZC_CLUE_MAX_CARDS];
        int count = mzi_partial_branch(search->knowledge, &found->deal, branches, &search->tries);
        for (int branch = 0; branch < count; branch++)
            keep(next, &branches[branch], found->weight);
        has_branched = true;
    }
    return has_branched;
}

mzc_status mzi_search(struct search *search, size_t width)
{
    struct buffer next = {0};
    struct partial root;
    search->deals.length = 0;
    search->is_complete = true;
    if (mzi_partial_root(search->knowledge, &root))
        keep(&search->deals, &root, 1);
    for (size_t before = search->tries; descend(search, &next) && !next.failed;
         before = search->tries) {
        struct buffer above = search->deals;
        search->deals = next;
        next = above;
        /* The next level is likely to branch as much as this one did. */
        thin_out(search, 1 + width * found_count(&above) / (search->tries - before));
    }
    bool failed = next.failed || search->deals.failed;
    mzi_buffer_release(&next);
    return failed ? MZC_ERR_MEMORY : MZC_OK;
}

mzc_status mzi_search_for_one(struct search *search)
{
    for (size_t width = 1; search->tries <= MOST_TRIES; width *= 4) {
        mzc_status status = mzi_search(search, width);
        if (status != MZC_OK || search->is_complete || found_count(&search->deals) > 0)
            return status;
    }
    return MZC_ERR_LIMIT;
}
