#include "notebook/log/draft.h"

#include "notebook/log/format.h"
#include "notebook/log/hand_sizes.h"

#include <stdlib.h>

enum { FACTS_SPELLED_OUT = 6 }; /* in a message; any more have just their line numbers */

/* Makes an entry's line the one that is being read, and returns where the fact begins. */
static const char *select_entry(struct draft *draft, const struct entry *entry)
{
    struct line *line = &draft->reader.line;
    *line = draft->typed;
    struct lines lines = lines_of(draft->log->text);
    while (line->number != entry->line && mzi_lines_next(&lines, line))
        continue;
    return mzi_statement_of(*line).content.start;
}

/* ---- Hand sizes ---- */

static void refuse_hand(struct draft *draft, const struct entry *hand, bool in_doubt)
{
    struct reader *reader = &draft->reader;
    int player = hand->fact.player, size = count_cards(hand->fact.cards);
    struct buffer message = {0};
    mzi_buffer_printf(&message, "this hand has %d card%s, but %s is dealt %d%s; mend the hand, or ",
                      size, plural((size_t)size), reader->names.players[player],
                      reader->setup.sizes[player],
                      in_doubt ? ", which leaves the other hands in doubt" : "");
    mzi_buffer_add_string(&message, "give each player's number of cards: \"players: ");
    for (int i = 0; i < reader->setup.players; i++) {
        mzi_buffer_printf(&message, "%s%s=", i ? ", " : "", reader->names.players[i]);
        if (i == player)
            mzi_buffer_printf(&message, "%d", size);
        else
            mzi_buffer_add_string(&message, "N");
    }
    mzi_buffer_add_string(&message, "\"");
    mzi_refuse_with(reader, MZC_CODE_BAD_HAND_SIZE, select_entry(draft, hand), &message);
}

/* Reports each player's first hand of the wrong size. */
static void check_hands(struct draft *draft)
{
    bool refused[MZC_CLUE_MAX_SEATS] = {0};
    for (size_t i = 0; i < draft->count; i++) {
        mzc_clue_fact fact = draft->entries[i].fact;
        if (fact.kind == MZC_CLUE_FACT_HAND && !refused[fact.player] &&
            count_cards(fact.cards) != draft->reader.setup.sizes[fact.player]) {
            refuse_hand(draft, &draft->entries[i], false);
            refused[fact.player] = true;
        }
    }
}

/* ---- Contradictions ---- */

static void write_earlier(struct buffer *out, const struct draft *draft, const bool *involved,
                          size_t count)
{
    mzi_buffer_add_string(out, "this contradicts ");
    for (size_t i = 0, written = 0; written < count; i++) {
        if (!involved[i])
            continue;
        const char *joint = written + 1 == count ? " and " : ", ";
        mzi_buffer_printf(out, "%sline %zu", written ? joint : "", draft->entries[i].line);
        if (written++ < FACTS_SPELLED_OUT) {
            mzi_buffer_add_string(out, " (");
            mzi_write_fact(out, &draft->reader.names, draft->entries[i].fact);
            mzi_buffer_add_string(out, ")");
        }
    }
    mzi_buffer_add_string(out, "; mend or take back whichever is wrong");
}

static void write_impossible(struct buffer *out, const struct reader *reader)
{
    mzi_buffer_add_string(out, "no deal fits this, with the cards dealt as ");
    mzi_write_seats(out, &reader->names, &reader->setup, true);
    if (reader->setup.open) {
        mzi_buffer_add_string(out, " and with ");
        mzi_write_roster(out, with_members(cards_of(reader), reader->setup.open), " and ");
        mzi_buffer_add_string(out, " open");
    }
    mzi_buffer_add_string(out, "; mend it or take it back");
}

static void refuse_involved(struct draft *draft, const bool *involved)
{
    size_t count = 0, last = 0;
    for (size_t i = 0; i < draft->count; i++) {
        count += involved[i];
        last = involved[i] ? i : last;
    }
    struct buffer message = {0};
    if (count > 1)
        write_earlier(&message, draft, involved, count - 1);
    else
        write_impossible(&message, &draft->reader);
    mzi_refuse_with(&draft->reader, MZC_CODE_CONTRADICTION,
                    select_entry(draft, &draft->entries[last]), &message);
}

static mzc_status refuse_contradiction(struct draft *draft)
{
    bool *involved = calloc(draft->count + 1, sizeof *involved);
    if (!involved)
        return MZC_ERR_MEMORY;
    mzc_status status =
        mzi_find_contradiction(&draft->reader.setup, draft->entries, draft->count, involved);
    if (status == MZC_OK)
        refuse_involved(draft, involved);
    free(involved);
    return status == MZC_OK ? mzi_reporter_status(draft->reader.reporter) : status;
}

/* ---- Drafts ---- */

bool mzi_draft_has_room(struct draft *draft)
{
    struct reader *reader = &draft->reader;
    if (draft->count == MOST_FACTS)
        REFUSE(reader, MZC_CODE_TOO_LARGE, reader->line.text.start,
               "a log holds at most %d facts; take some out", MOST_FACTS);
    return draft->count < MOST_FACTS;
}

mzc_status mzi_draft_finish(struct draft *draft, bool infer_sizes, mzc_clue_notebook **out)
{
    struct setup *setup = &draft->reader.setup;
    const struct entry *odd =
        infer_sizes ? mzi_infer_sizes(setup, draft->entries, draft->count) : NULL;
    if (odd)
        refuse_hand(draft, odd, true);
    else
        check_hands(draft);
    mzc_status status = mzi_reporter_status(draft->reader.reporter);
    if (status == MZC_OK)
        status = mzi_notebook_new(setup, draft->entries, draft->count, out);
    if (status == MZC_OK)
        (*out)->log = mzi_log_hold(draft->log);
    return status == MZC_ERR_STATE ? refuse_contradiction(draft) : status;
}

void mzi_draft_release(struct draft *draft)
{
    free(draft->entries);
    mzi_log_release(draft->log);
}
