/* Makes the comment on a case's last line safe to print. */
#ifndef MZI_CLUE_CASES_COMMENT_H
#define MZI_CLUE_CASES_COMMENT_H

#include "core/buffer.h"
#include "core/span.h"

/* Replaces the contents of `store` with the text of `comment`, which begins with its ";" or "#",
 * and returns that as a string. Returns NULL if memory runs out, and can then be called again. */
const char *mzi_store_comment(struct buffer *store, struct span comment);

#endif
