/* The text that a notebook was read from, and the names in it. Each line is a "statement". Those
 * that set up the game are the "header", and the others are facts or comments. A "typed" line is
 * one that a call brings to a notebook that exists already. */
#ifndef MZI_NOTEBOOK_LOG_H
#define MZI_NOTEBOOK_LOG_H

#include "core/text.h"
#include "notebook/log/names.h"

#include <stdatomic.h>

#define LONGEST_LOG MEBIBYTE

/* It never changes once a notebook has it, so clones of the notebook share it. */
struct log {
    atomic_size_t references;
    struct names names;
    bool has_names; /* whether those are in its own storage */
    /* The last earlier log that stores names, or NULL. Callers may still have pointers to those. */
    struct log *name_store;
    bool sized; /* whether its `players:` line gives the hand sizes */
    struct span text;
    char storage[]; /* the text, then room for the names in it */
};

/* Makes a log with a copy of `text`, and `extra` bytes after that. NULL if memory fails. */
struct log *mzi_log_new(struct span text, size_t extra);

/* Adds a reference to the log that stores the names of `log`, and returns that. It takes NULL. */
struct log *mzi_log_hold_names(struct log *log);

/* These add and drop a reference. Both take NULL. */
struct log *mzi_log_hold(struct log *log);
void mzi_log_release(struct log *log);

#endif
