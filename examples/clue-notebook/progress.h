/* A sign of life on standard error, if that is a terminal, during a call that turns out slow. */
#ifndef CLUE_NOTEBOOK_PROGRESS_H
#define CLUE_NOTEBOOK_PROGRESS_H

void progress_begin(void);

/* Wipes the sign, if it has appeared. */
void progress_end(void);

#endif
