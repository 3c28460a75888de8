/* The output formats that --format chooses between. */
#ifndef CLUE_NOTEBOOK_FORMAT_H
#define CLUE_NOTEBOOK_FORMAT_H

#include <mazeclue/notebook.h>

/* A format is given only notebooks whose deals have been counted. */
struct format {
    const char *name;
    mzc_status (*print_chances)(const mzc_clue_notebook *notebook);
    void (*print_advice)(const mzc_clue_notebook *notebook, const mzc_clue_triple *best,
                         size_t count);
};

extern const struct format table_format, tsv_format, yaml_format;

/* The name of the triple's card of one category. */
static inline const char *name_in_triple(const mzc_clue_notebook *notebook, mzc_clue_triple triple,
                                         int category)
{
    mzc_clue_cards cards = mzc_clue_notebook_cards(notebook, (mzc_clue_category)category);
    return mzc_clue_notebook_card_name(notebook, __builtin_ctz(triple.cards & cards));
}

#endif
