/* A log's lifetime, and the names that a notebook lends. */
#include "notebook/log/log.h"

#include "notebook/notebook.h"

#include <stdlib.h>

struct log *mzi_log_new(struct span text, size_t extra)
{
    size_t length = span_length(text);
    struct log *log = calloc(1, sizeof *log + length + extra);
    if (!log)
        return NULL;
    atomic_init(&log->holds, 1);
    memcpy(log->storage, text.start, length);
    log->text = (struct span){log->storage, log->storage + length};
    return log;
}

struct log *mzi_log_hold(struct log *log)
{
    if (log)
        atomic_fetch_add(&log->holds, 1);
    return log;
}

void mzi_log_release(struct log *log)
{
    while (log && atomic_fetch_sub(&log->holds, 1) == 1) {
        struct log *lender = log->lender;
        free(log);
        log = lender;
    }
}

struct names mzi_notebook_names(const mzc_clue_notebook *notebook)
{
    return notebook->log ? notebook->log->names : mzi_default_names(&notebook->setup);
}

const char *mzc_clue_notebook_player_name(const mzc_clue_notebook *notebook, int player)
{
    if (player < 0 || player >= mzc_clue_notebook_players(notebook))
        return NULL;
    return mzi_notebook_names(notebook).players[player];
}

const char *mzc_clue_notebook_card_name(const mzc_clue_notebook *notebook, int card)
{
    if (!notebook || card < 0 || card >= count_cards(whole_deck(&notebook->setup)))
        return NULL;
    return mzi_notebook_names(notebook).cards[card];
}
