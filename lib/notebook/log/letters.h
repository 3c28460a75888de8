/* Which letters count as the same in a name. Nothing here asks the locale. */
#ifndef MZI_NOTEBOOK_LOG_LETTERS_H
#define MZI_NOTEBOOK_LOG_LETTERS_H

#include <stdint.h>

/* Lower case, for the common letters of the Latin, Greek and Cyrillic alphabets. */
uint32_t mzi_fold_case(uint32_t c);

/* A lower-case letter of those alphabets without its accent. Any other character is unchanged. */
uint32_t mzi_drop_accent(uint32_t c);

#endif
