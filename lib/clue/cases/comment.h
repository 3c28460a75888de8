/* The comment that a case carries. */
#ifndef MZI_CLUE_CASES_COMMENT_H
#define MZI_CLUE_CASES_COMMENT_H

#include "core/buffer.h"
#include "core/span.h"

/* Puts the text of `comment`, which begins with its mark, in place of what `store` held, and lends
 * it as a string that is safe to print. Gives NULL if memory runs out, and can be called again. */
const char *mzi_keep_comment(struct buffer *store, struct span comment);

#endif
