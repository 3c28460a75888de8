#include "notebook/count/interner.h"

#include <stdlib.h>

enum { FIRST_SLOTS = 256 };

static bool same_key(const uint32_t *a, const uint32_t *b, size_t words)
{
    uint32_t difference = 0;
    for (size_t i = 0; i < words; i++)
        difference |= a[i] ^ b[i];
    return difference == 0;
}

/* The slot that holds the key, or the empty one where it belongs. */
static uint32_t *find_slot(const struct interner *interner, const uint32_t *key)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < interner->key_words; i++)
        hash = (hash + key[i]) * UINT64_C(0x9E3779B97F4A7C15);
    for (size_t at = (size_t)(hash >> 32);; at++) {
        uint32_t *slot = &interner->slots[at & (interner->slot_count - 1)];
        if (!*slot || same_key(interned(interner, *slot - 1), key, interner->key_words))
            return slot;
    }
}

static bool grow(struct interner *interner)
{
    free(interner->slots);
    interner->slot_count = interner->slot_count ? 4 * interner->slot_count : FIRST_SLOTS;
    interner->slots = calloc(interner->slot_count, sizeof *interner->slots);
    for (uint32_t number = 0; interner->slots && number < interner->count; number++)
        *find_slot(interner, interned(interner, number)) = number + 1;
    return interner->slots != NULL;
}

static uint32_t fail(struct interner *interner, mzc_status status)
{
    interner->status = status;
    return 0;
}

uint32_t mzi_intern(struct interner *interner, const uint32_t *key)
{
    if (interner->status != MZC_OK)
        return 0;
    if (interner->count >= interner->slot_count / 2 && !grow(interner))
        return fail(interner, MZC_ERR_MEMORY);
    uint32_t *slot = find_slot(interner, key);
    if (*slot)
        return *slot - 1;
    if (interner->count == interner->most)
        return fail(interner, MZC_ERR_LIMIT);

    size_t words = interner->key_words + interner->value_words;
    if (!mzi_buffer_reserve(&interner->records, words * sizeof *key))
        return fail(interner, MZC_ERR_MEMORY);
    interner->records.length += words * sizeof *key;
    uint32_t *record = interned(interner, interner->count);
    for (size_t i = 0; i < words; i++)
        record[i] = i < interner->key_words ? key[i] : 0;
    *slot = ++interner->count;
    return *slot - 1;
}

void mzi_interner_release(struct interner *interner)
{
    mzi_buffer_release(&interner->records);
    free(interner->slots);
}
