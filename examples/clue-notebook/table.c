/* --format table: the grid and the likeliest envelopes, for people to read. */
#include "format.h"

#include "common/cli.h"
#include "common/notebook/grid.h"

#include <inttypes.h>

enum { ENVELOPES_SHOWN = 5 };

static void put_with_commas(uint64_t number)
{
    char digits[sizeof "18446744073709551615"];
    int length = snprintf(digits, sizeof digits, "%" PRIu64, number);
    for (int i = 0; i < length; i++)
        printf(i > 0 && (length - i) % 3 == 0 ? ",%c" : "%c", digits[i]);
}

static void print_triple(const mzc_clue_notebook *notebook, mzc_clue_triple triple)
{
    printf("%s, %s, %s\n", name_in_triple(notebook, triple, MZC_CLUE_SUSPECTS),
           name_in_triple(notebook, triple, MZC_CLUE_WEAPONS),
           name_in_triple(notebook, triple, MZC_CLUE_ROOMS));
}

static mzc_status print_chances(const mzc_clue_notebook *notebook)
{
    mzc_clue_triple best[ENVELOPES_SHOWN];
    size_t count;
    mzc_status status = mzc_clue_notebook_rank_envelopes(notebook, best, COUNT_OF(best), &count);
    if (status != MZC_OK)
        return status;
    uint64_t deals;
    cli_must(mzc_clue_notebook_deals(notebook, &deals));

    grid_print(stdout, notebook);
    put_with_commas(deals);
    printf(" %s. %s:\n", deals == 1 ? "deal fits" : "deals fit",
           count == 1 ? "The envelope is certain" : "The likeliest envelopes");
    for (size_t i = 0; i < count; i++) {
        printf("%7s  ", percentage_of(best[i].score, 1).text);
        print_triple(notebook, best[i]);
    }
    return MZC_OK;
}

static void print_advice(const mzc_clue_notebook *notebook, const mzc_clue_triple *best,
                         size_t count)
{
    if (count == 0 || best[0].score <= 0) {
        puts("\nNo suggestion would tell you more about the envelope.");
        return;
    }
    puts("\nThe best suggestions, by the bits that they should tell of the envelope:");
    for (size_t i = 0; i < count; i++) {
        printf("%7.3f  ", best[i].score);
        print_triple(notebook, best[i]);
    }
}

const struct format table_format = {"table", print_chances, print_advice};
