/* --format tsv: the chances as tab-separated values, for programs to read. */
#include "format.h"

#include "common/notebook/columns.h"
#include "common/tsv.h"

#include <inttypes.h>

static mzc_status print_chances(const mzc_clue_notebook *notebook)
{
    int players = mzc_clue_notebook_players(notebook);
    uint64_t deals;
    cli_must(mzc_clue_notebook_deals(notebook, &deals));
    printf("deals\t%" PRIu64 "\ncard", deals);
    for (int player = 0; player < players; player++) {
        putchar('\t');
        tsv_put_text(stdout, mzc_clue_notebook_player_name(notebook, player));
    }
    puts("\tenvelope");
    for (int card = 0; card < deck_size(notebook); card++) {
        tsv_put_text(stdout, mzc_clue_notebook_card_name(notebook, card));
        for (int column = 0; column <= players; column++)
            printf("\t%.6f", chance_in_column(notebook, card, column));
        putchar('\n');
    }
    return MZC_OK;
}

static void print_advice(const mzc_clue_notebook *notebook, const mzc_clue_triple *best,
                         size_t count)
{
    puts("\nsuspect\tweapon\troom\tbits");
    for (size_t i = 0; i < count; i++) {
        for (int category = 0; category < CATEGORIES; category++) {
            tsv_put_text(stdout, name_in_triple(notebook, best[i], category));
            putchar('\t');
        }
        printf("%.6f\n", best[i].score);
    }
}

const struct format tsv_format = {"tsv", print_chances, print_advice};
