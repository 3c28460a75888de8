/* --format yaml: for programs that want the facts and the exact counts too. */
#include "format.h"

#include "common/export.h"
#include "common/notebook/columns.h"

static mzc_status print_chances(const mzc_clue_notebook *notebook)
{
    char *text;
    export_print(mzc_clue_notebook_export_yaml(notebook, &text), &text);
    return MZC_OK;
}

static void print_advice(const mzc_clue_notebook *notebook, const mzc_clue_triple *best,
                         size_t count)
{
    export_begin_document("clue-advice");
    puts(count > 0 ? "suggestions:" : "suggestions: []");
    for (size_t i = 0; i < count; i++) {
        for (int category = 0; category < CATEGORIES; category++)
            export_put_string(category == 0 ? "- {cards: [" : ", ",
                              name_in_triple(notebook, best[i], category));
        printf("], bits: %.6f}\n", best[i].score);
    }
    export_end_document();
}

const struct format yaml_format = {"yaml", print_chances, print_advice};
