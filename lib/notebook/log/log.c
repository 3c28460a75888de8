#include "notebook/log/log.h"

#include <stdatomic.h>
#include <stdlib.h>

struct log {
    atomic_size_t holds;
};

struct log *mzi_log_hold(struct log *log)
{
    if (log)
        atomic_fetch_add(&log->holds, 1);
    return log;
}

void mzi_log_release(struct log *log)
{
    if (log && atomic_fetch_sub(&log->holds, 1) == 1)
        free(log);
}
