/* Small helpers that every part of the library uses. */
#ifndef MZI_CORE_MACROS_H
#define MZI_CORE_MACROS_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* An entry of a table of names, or NULL for an index outside it. */
#define NAME_IN(names, index) ((size_t)(index) < COUNT_OF(names) ? (names)[index] : NULL)

/* Zeroes a result first thing, so that every way of failing leaves it so. */
#define CLEAR_RESULT(out, zero)                                                                    \
    do {                                                                                           \
        if (out)                                                                                   \
            *(out) = (zero);                                                                       \
    } while (0)

#if defined(__GNUC__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

/* The ending of a counted noun: "%d row%s". */
static inline const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

#endif
