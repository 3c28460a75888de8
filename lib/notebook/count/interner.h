/* Numbers distinct keys from 0 up, in the order in which they are first seen. */
#ifndef MZI_NOTEBOOK_COUNT_INTERNER_H
#define MZI_NOTEBOOK_COUNT_INTERNER_H

#include "core/buffer.h"

/* Set the first three members, and zero the rest. */
struct interner {
    size_t key_words;   /* the length of a key, in words of 32 bits */
    size_t value_words; /* words kept after each key for the caller, zero at first */
    uint32_t most;      /* how many keys fit; one more is MZC_ERR_LIMIT */

    mzc_status status; /* once it is not MZC_OK, every key gets the number 0 */
    uint32_t count;
    struct buffer records;
    uint32_t *slots; /* a hash table, whose size is a power of two */
    size_t slot_count;
};

uint32_t mzi_intern(struct interner *interner, const uint32_t *key);
void mzi_interner_release(struct interner *interner);

/* The key and the value of a number. They move when another key is added. */
static inline uint32_t *interned(const struct interner *interner, uint32_t number)
{
    return (uint32_t *)(void *)interner->records.data +
           number * (interner->key_words + interner->value_words);
}

#endif
