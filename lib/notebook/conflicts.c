/* Which facts contradict each other. */
#include "notebook/notebook.h"

#include "core/macros.h"

#include <stdlib.h>

struct conflict_search {
    const struct setup *setup;
    const struct entry *entries;
    size_t count;
    const bool *involved;
    mzc_status status; /* MZC_ERR_LIMIT once any question has passed the budget */
};

/* Whether some deal fits the first `prefix` entries together with those that are involved. Past the
 * budget the answer is yes, so a contradiction is always a proven one. */
static bool is_consistent(struct conflict_search *search, size_t prefix)
{
    bool possible = false;
    if (search->status == MZC_ERR_MEMORY)
        return false;
    struct knowledge *knowledge = mzi_knowledge_new(search->setup, search->count);
    for (size_t i = 0; knowledge && i < search->count; i++)
        if (i < prefix || search->involved[i])
            mzi_knowledge_add(knowledge, search->entries[i].fact);
    mzc_status status =
        knowledge ? mzi_count(knowledge, (struct question){.possible = &possible}) : MZC_ERR_MEMORY;
    free(knowledge);
    search->status = status != MZC_OK ? status : search->status;
    return possible || status == MZC_ERR_LIMIT;
}

/* A binary search finds the shortest prefix of the entries that contradicts the involved ones. Its
 * last entry is needed for the contradiction, so that becomes involved too. This repeats until the
 * involved entries contradict each other with no prefix at all. */
mzc_status mzi_find_contradiction(const struct setup *setup, const struct entry *entries,
                                  size_t count, bool *involved)
{
    struct conflict_search search = {setup, entries, count, involved, MZC_OK};
    for (size_t contradicting = count;
         contradicting > 0 && search.status == MZC_OK && is_consistent(&search, 0);) {
        for (size_t consistent = 0; contradicting - consistent > 1;) {
            size_t middle = consistent + (contradicting - consistent) / 2;
            *(is_consistent(&search, middle) ? &consistent : &contradicting) = middle;
        }
        involved[--contradicting] = true;
    }
    return search.status;
}

/* `entries` and `involved` have room for the notebook's facts and one more. */
static mzc_status find_conflicts(const mzc_clue_notebook *notebook, mzc_clue_fact fact,
                                 struct entry *entries, bool *involved)
{
    size_t count = notebook->count;
    for (size_t i = 0; i < count; i++)
        entries[i] = notebook->entries[i];
    entries[count] = (struct entry){.fact = fact};
    struct conflict_search all = {&notebook->setup, entries, count + 1, involved, MZC_OK};
    if (is_consistent(&all, count + 1) && all.status == MZC_OK)
        return MZC_ERR_STATE;
    return all.status != MZC_OK
               ? all.status
               : mzi_find_contradiction(&notebook->setup, entries, count + 1, involved);
}

mzc_status mzc_clue_notebook_list_conflicts(const mzc_clue_notebook *notebook, mzc_clue_fact fact,
                                            size_t *indexes, size_t capacity, size_t *count)
{
    CLEAR_RESULT(count, 0);
    if (!notebook || !count || (!indexes && capacity > 0) ||
        !mzi_fact_normalise(&notebook->setup, &fact))
        return MZC_ERR_ARGUMENT;
    struct entry *entries = calloc(notebook->count + 1, sizeof *entries);
    bool *involved = calloc(notebook->count + 1, sizeof *involved);
    mzc_status status =
        entries && involved ? find_conflicts(notebook, fact, entries, involved) : MZC_ERR_MEMORY;
    for (size_t i = 0; status == MZC_OK && i < notebook->count; i++)
        *count += involved[i];
    if (*count > capacity)
        status = MZC_ERR_LIMIT;
    for (size_t i = 0, listed = 0; status == MZC_OK && listed < *count; i++)
        if (involved[i])
            indexes[listed++] = i;
    free(entries);
    free(involved);
    return status;
}
