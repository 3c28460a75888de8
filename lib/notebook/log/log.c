#include "notebook/log/log.h"

#include <stdlib.h>

struct log *mzi_log_new(struct span text, size_t extra)
{
    size_t length = span_length(text);
    struct log *log = calloc(1, sizeof *log + length + extra);
    if (!log)
        return NULL;
    atomic_init(&log->references, 1);
    memcpy(log->storage, text.start, length);
    log->text = (struct span){log->storage, log->storage + length};
    return log;
}

struct log *mzi_log_hold(struct log *log)
{
    if (log)
        atomic_fetch_add(&log->references, 1);
    return log;
}

struct log *mzi_log_hold_names(struct log *log)
{
    return mzi_log_hold(log && !log->has_names ? log->name_store : log);
}

void mzi_log_release(struct log *log)
{
    while (log && atomic_fetch_sub(&log->references, 1) == 1) {
        struct log *name_store = log->name_store;
        free(log);
        log = name_store;
    }
}
