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

static uint32_t hash_of(const struct interner *interner, const uint32_t *key)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < interner->key_words; i++)
        hash = (hash + key[i]) * UINT64_C(0x9E3779B97F4A7C15);
    return (uint32_t)(hash >> 32);
}

/* The mask of the bits in which a slot holds its key's number plus one. The other bits are from the
 * key's hash, which saves nearly every visit to the record of another key, and so a cache miss. */
static uint32_t number_bits(const struct interner *interner)
{
    return (uint32_t)interner->slot_count - 1;
}

/* The slot that holds the key, or the empty one where it belongs. */
static uint32_t *find_slot(const struct interner *interner, const uint32_t *key, uint32_t hash)
{
    uint32_t low = number_bits(interner);
    for (uint32_t at = hash;; at++) {
        uint32_t *slot = &interner->slots[at & low];
        if (!*slot || (((*slot ^ hash) & ~low) == 0 &&
                       same_key(interned(interner, (*slot & low) - 1), key, interner->key_words)))
            return slot;
    }
}

static bool grow(struct interner *interner)
{
    free(interner->slots);
    interner->slot_count = interner->slot_count ? 4 * interner->slot_count : FIRST_SLOTS;
    interner->slots = calloc(interner->slot_count, sizeof *interner->slots);
    for (uint32_t number = 0; interner->slots && number < interner->count; number++) {
        uint32_t *key = interned(interner, number), hash = hash_of(interner, key);
        *find_slot(interner, key, hash) = (hash & ~number_bits(interner)) | (number + 1);
    }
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
    uint32_t hash = hash_of(interner, key), *slot = find_slot(interner, key, hash);
    if (*slot)
        return (*slot & number_bits(interner)) - 1;
    if (interner->count == interner->most)
        return fail(interner, MZC_ERR_LIMIT);

    size_t words = interner->key_words + interner->value_words;
    if (!mzi_buffer_reserve(&interner->records, words * sizeof *key))
        return fail(interner, MZC_ERR_MEMORY);
    interner->records.length += words * sizeof *key;
    uint32_t *record = interned(interner, interner->count);
    for (size_t i = 0; i < words; i++)
        record[i] = i < interner->key_words ? key[i] : 0;
    *slot = (hash & ~number_bits(interner)) | (interner->count + 1);
    return interner->count++;
}

void mzi_interner_release(struct interner *interner)
{
    mzi_buffer_release(&interner->records);
    free(interner->slots);
}
