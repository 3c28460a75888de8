#include "validator.h"

#include <string.h>

/* The excerpt starts afresh with each line that is not blank. */
static void add_byte(struct excerpt *line, char byte)
{
    static const char blanks[] = " \t\v\f", byte_order_mark[] = "\xEF\xBB\xBF";
    if (byte == '\n' || byte == '\r') {
        line->has_line_end = line->length > 0;
        return;
    }
    if ((line->length == 0 || line->has_line_end) && memchr(blanks, byte, sizeof blanks - 1))
        return;
    if (line->has_line_end)
        *line = (struct excerpt){0};
    if (line->length < EXCERPT_BYTES)
        line->text[line->length++] = byte;
    else
        line->truncated = true;
    if (line->length == strlen(byte_order_mark) && strcmp(line->text, byte_order_mark) == 0)
        *line = (struct excerpt){0};
}

static void keep_last_line(void *excerpt, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        add_byte(excerpt, bytes[i]);
}

/* A wrapper script may exit before its output has come through a filter in the background, so an
 * exit with no output is followed by one more wait. */
static void read_until_end(struct child *child, uint64_t deadline, struct result *result)
{
    size_t printed = 0;
    for (bool exited = false; !exited || result->output.length == 0;) {
        struct child_result got = child_read(child, deadline);
        for (size_t i = 0; i < got.length && !result->output.has_line_end; i++)
            add_byte(&result->output, got.text[i]);
        printed += got.length;
        if (printed > OUTPUT_LIMIT_MIB << 20)
            got.status = CHILD_FLOODED;
        if (got.status == CHILD_TEXT)
            continue;
        /* A validator need not read its input. */
        result->status = got.status == CHILD_NOT_READING ? CHILD_TIMED_OUT : got.status;
        result->code = got.code;
        if (exited || got.status != CHILD_EXITED)
            return;
        exited = true;
    }
}

struct result validator_run(char **command, const char *line, double seconds)
{
    struct result result = {0};
    struct child *child = child_start(command, keep_last_line, &result.error);
    child_send(child, line);
    child_close_input(child);
    read_until_end(child, child_deadline(seconds), &result);
    child_stop(child, 0);
    return result;
}
