#include "clue/cases/comment.h"

#include "core/quote.h"
#include "core/unicode.h"

/* Steps over printable ASCII. Nearly every comment is nothing else, and so is copied whole. */
static struct span take_printable_ascii(struct span *rest)
{
    struct span plain = {rest->start, rest->start};
    while (plain.end < rest->end && *plain.end >= ' ' && *plain.end <= '~')
        plain.end++;
    rest->start = plain.end;
    return plain;
}

static uint32_t made_safe(uint32_t code_point)
{
    if (code_point == '\t')
        return ' ';
    return mzi_char_is_unsafe(code_point) ? REPLACEMENT_CHARACTER : code_point;
}

const char *mzi_store_comment(struct buffer *store, struct span comment)
{
    store->length = 0;
    store->failed = false;
    struct span rest = mzi_span_trim((struct span){comment.start + 1, comment.end});
    while (!span_is_empty(rest)) {
        struct span plain = take_printable_ascii(&rest);
        mzi_buffer_add(store, plain.start, span_length(plain));
        if (!span_is_empty(rest))
            mzi_buffer_add_char(store, made_safe(mzi_utf8_take(&rest)));
    }
    mzi_buffer_add(store, "", 1);
    return store->failed ? NULL : store->data;
}
