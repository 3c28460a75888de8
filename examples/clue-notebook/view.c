#include "view.h"

#include "messages.h"
#include "progress.h"

#include "common/cli.h"

enum { SUGGESTIONS_SHOWN = 5 };

static bool find_room(const mzc_clue_notebook *notebook, const char *name, int *room)
{
    *room = MZC_CLUE_NONE;
    if (!name)
        return true;
    mzc_report *report = messages_begin();
    return messages_end(report,
                        mzc_clue_notebook_find_card(notebook, MZC_CLUE_ROOMS, name, report, room));
}

static int advise(const struct format *format, const mzc_clue_notebook *notebook, int room)
{
    if (mzc_clue_notebook_owner(notebook) == MZC_CLUE_NONE) {
        cli_error("advice needs your cards: add a line \"hand NAME: CARD, CARD, ...\"");
        return EXIT_REJECTED;
    }
    mzc_clue_triple best[SUGGESTIONS_SHOWN];
    size_t count;
    progress_begin();
    mzc_status status =
        mzc_clue_notebook_rank_suggestions(notebook, room, best, COUNT_OF(best), &count);
    progress_end();
    if (status == MZC_ERR_LIMIT) {
        cli_error("too many cards to weigh the suggestions: advice needs a smaller deck, with at "
                  "most 21 cards in play outside your hand");
        return EXIT_TROUBLE;
    }
    cli_must(status);
    format->print_advice(notebook, best, count);
    return EXIT_DONE;
}

int view_print_advice(const struct view *view, const mzc_clue_notebook *notebook)
{
    int room;
    return find_room(notebook, view->room, &room) ? advise(view->format, notebook, room)
                                                  : EXIT_TROUBLE;
}

int view_print(const struct view *view, const mzc_clue_notebook *notebook)
{
    int room;
    if (!find_room(notebook, view->room, &room))
        return EXIT_TROUBLE;
    uint64_t deals;
    mzc_status status = mzc_clue_notebook_deals(notebook, &deals);
    if (status == MZC_OK)
        status = view->format->print_chances(notebook);
    if (status == MZC_ERR_LIMIT) {
        cli_error("too many deals to count exactly: " WHAT_HELPS_COUNTING);
        return EXIT_TROUBLE;
    }
    cli_must(status);
    return view->advise ? advise(view->format, notebook, room) : EXIT_DONE;
}
