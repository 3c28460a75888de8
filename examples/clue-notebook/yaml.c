/* --format yaml: for programs that want the facts and the exact counts too. */
#include "format.h"

#include "common/export.h"

static mzc_status print_chances(const mzc_clue_notebook *notebook)
{
    char *text;
    export_print(mzc_clue_notebook_export_yaml(notebook, &text), &text);
    return MZC_OK;
}

static void print_advice(const mzc_clue_notebook *notebook, const mzc_clue_triple *best,
                         size_t count)
{
    char *text;
    export_print(mzc_clue_advice_export_yaml(notebook, best, count, &text), &text);
}

const struct format yaml_format = {"yaml", print_chances, print_advice};
