/* Warnings that a line may not mean what the user thinks, such as "Cy and Di" as one player. */
#ifndef CLUE_NOTEBOOK_DOUBTS_H
#define CLUE_NOTEBOOK_DOUBTS_H

#include <mazeclue/common.h>

#include <stdbool.h>

/* Prints what a call found in a typed line, and frees the report. Returns whether to keep the line:
 * the call went well, and the user, if at a terminal, has agreed to any doubtful reading. */
bool doubts_settle(mzc_report *report, mzc_status status);

#endif
