/* What the program shows of a notebook, in each of its formats. */
#ifndef CLUE_NOTEBOOK_VIEW_H
#define CLUE_NOTEBOOK_VIEW_H

#include <mazeclue/notebook.h>

#include <stdbool.h>

/* A format is given only notebooks whose deals have been counted. */
struct format {
    const char *name;
    mzc_status (*print_chances)(const mzc_clue_notebook *notebook);
    void (*print_advice)(const mzc_clue_notebook *notebook, const mzc_clue_triple *best,
                         size_t count);
};

extern const struct format table_format, tsv_format, yaml_format;

struct view {
    const struct format *format;
    bool advise;
    const char *room; /* as the user named it, or NULL for any */
};

/* These print to standard output, or say why they cannot, and return an exit status. */
int view_print(const struct view *view, const mzc_clue_notebook *notebook);
int view_print_advice(const struct view *view, const mzc_clue_notebook *notebook);

/* ---- For the formats ---- */

enum { CATEGORIES = MZC_CLUE_ROOMS + 1 };

int deck_size(const mzc_clue_notebook *notebook);

/* There is a column for each player, then one for the envelope. */
int holder_in_column(const mzc_clue_notebook *notebook, int column);

double chance_in_column(const mzc_clue_notebook *notebook, int card, int column);

/* The name of the triple's card of one category. */
const char *name_in_triple(const mzc_clue_notebook *notebook, mzc_clue_triple triple, int category);

#endif
