/* What the program shows of a notebook, in each of its formats. */
#ifndef CLUE_NOTEBOOK_VIEW_H
#define CLUE_NOTEBOOK_VIEW_H

#include "format.h"

#include <stdbool.h>

struct view {
    const struct format *format;
    bool advise;
    const char *room; /* as the user named it, or NULL for any */
};

/* These print to standard output, or say why they cannot, and return an exit status. */
int view_print(const struct view *view, const mzc_clue_notebook *notebook);
int view_print_advice(const struct view *view, const mzc_clue_notebook *notebook);

#endif
