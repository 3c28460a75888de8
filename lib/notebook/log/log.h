/* The text that a notebook was read from, and the names in it. */
#ifndef MZI_NOTEBOOK_LOG_H
#define MZI_NOTEBOOK_LOG_H

/* It never changes, so clones of a notebook share it. */
struct log;

/* Both take NULL. */
struct log *mzi_log_hold(struct log *log);
void mzi_log_release(struct log *log);

#endif
