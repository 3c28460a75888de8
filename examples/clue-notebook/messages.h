/* Saying why the library has refused a log or a line. */
#ifndef CLUE_NOTEBOOK_MESSAGES_H
#define CLUE_NOTEBOOK_MESSAGES_H

#include <mazeclue/common.h>

#include <stdbool.h>

#define WHAT_HELPS_COUNTING                                                                        \
    "known cards (hand, has, lacks, open) help most, and up to 21 cards in play always work"

/* Makes a report to pass to one call of the library. */
mzc_report *messages_begin(void);

/* Prints what the call found in text that was typed. */
void messages_print(const mzc_report *report, mzc_status status);

/* As messages_print(), then frees the report and says whether the call went well. */
bool messages_end(mzc_report *report, mzc_status status);

/* Prints what the call found in the file `name`, frees the report, and returns an exit status. */
int messages_end_file(mzc_report *report, mzc_status status, const char *name);

#endif
