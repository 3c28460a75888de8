#include "core/lines.h"

static const char *find_or_end(struct span text, char c)
{
    const char *found = memchr(text.start, c, span_length(text));
    return found ? found : text.end;
}

bool mzi_lines_next(struct lines *lines, struct line *out)
{
    struct span *rest = &lines->rest;
    if (span_is_empty(*rest))
        return false;
    if (!lines->next_lf || lines->next_lf < rest->start)
        lines->next_lf = find_or_end(*rest, '\n');

    const char *end = find_or_end((struct span){rest->start, lines->next_lf}, '\r');
    *out = (struct line){{rest->start, end}, ++lines->number};
    rest->start = end;
    span_take(rest, '\r');
    span_take(rest, '\n');
    return true;
}
