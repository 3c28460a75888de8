/* Adds one line to a notebook. A log never changes, so the notebook gets a new one: the old one as
 * it would be written, followed by that line. Hand sizes that were only inferred are not written
 * into it, so a `hand` that was mistyped and taken back does not bind a later one. */
#include "notebook/log/draft.h"
#include "notebook/log/format.h"

#include <stdlib.h>

/* What writing the hand sizes can add to a log. */
#define ROOM_FOR_SIZES (MZC_CLUE_MAX_SEATS * sizeof " =NN")

/* A line without a colon is in the short form, unless it begins with a keyword that is no player's
 * name. */
static bool is_short_form(const struct reader *reader, const struct statement *statement)
{
    struct span rest = statement->content, word;
    mzi_words_next(&rest, &word);
    return !statement->has_colon &&
           (statement->keyword == KEY_UNKNOWN || mzi_match_name(players_of(reader), word));
}

static bool read_in_full(struct reader *reader, const struct statement *statement,
                         mzc_clue_fact *out)
{
    if (!is_header(statement))
        return mzi_check_shape(reader, statement) && mzi_read_fact(reader, statement, out);
    REFUSE(reader, MZC_CODE_MISPLACED_LINE, statement->content.start,
           "\"%s:\" sets up a game, and cannot be added to one; edit the top of the log instead",
           mzi_keyword_name(statement->keyword));
    return false;
}

/* Takes the line that is being read into the entries and the text. */
static void append(struct draft *draft, struct writer *writer)
{
    struct reader *reader = &draft->reader;
    struct statement statement = mzi_statement_of(reader->line);
    struct span rest = reader->line.text;
    if (statement.keyword != KEY_NONE) {
        mzc_clue_fact fact;
        bool is_short = is_short_form(reader, &statement);
        bool good = is_short ? mzi_read_short_form(reader, statement.content, &fact)
                             : read_in_full(reader, &statement, &fact);
        if (!good || !mzi_draft_has_room(draft))
            return;
        draft->entries[draft->count++] = (struct entry){fact, reader->line.number};
        if (is_short) {
            mzi_write_fact(&writer->text, &reader->names, fact);
            rest.start = statement.content.end;
        }
    }
    mzi_end_line(writer, rest);
    if (writer->text.length > LONGEST_LOG - ROOM_FOR_SIZES)
        REFUSE(reader, MZC_CODE_INPUT_TOO_LARGE, reader->line.text.start,
               "this would make the log longer than the limit of %zu MiB; take something out",
               LONGEST_LOG / MEBIBYTE);
}

/* The first log of a notebook stores its names, and later ones keep that alive. */
static mzc_status make_log(struct draft *draft, const struct writer *writer, struct log *old)
{
    const struct buffer *text = &writer->text;
    draft->log = mzi_log_new((struct span){text->data, text->data + text->length}, 0);
    if (!draft->log)
        return MZC_ERR_MEMORY;
    draft->log->names = draft->reader.names;
    draft->log->name_store = mzi_log_hold(old && old->name_store ? old->name_store : old);
    draft->log->sized = old ? old->sized : writer->adds_sizes;
    return MZC_OK;
}

/* Fills in the entries and the log. `text` is not empty. */
static mzc_status extend(struct draft *draft, const mzc_clue_notebook *notebook, struct span text)
{
    struct reader *reader = &draft->reader;
    struct writer writer = {.adds_sizes = !notebook->log && mzi_needs_sizes(notebook),
                            .renumbered = draft->entries};
    mzi_write_log(&writer, notebook);
    struct lines lines = {.rest = text, .number = writer.lines};
    mzi_lines_next(&lines, &draft->typed);
    reader->line = draft->typed;
    if (span_is_empty(lines.rest))
        append(draft, &writer);
    else
        REFUSE(reader, MZC_CODE_BAD_LOG_LINE, reader->line.text.end,
               "another line follows this one; add one line at a time");
    mzc_status status = writer.text.failed ? MZC_ERR_MEMORY : mzi_reporter_status(reader->reporter);
    if (status == MZC_OK)
        status = make_log(draft, &writer, notebook->log);
    mzi_buffer_release(&writer.text);
    return status;
}

static bool changes_sizes(const struct draft *draft, const mzc_clue_notebook *notebook)
{
    mzc_clue_fact added = draft->entries[notebook->count].fact; /* zeroes, for a comment */
    return !draft->log->sized && added.kind == MZC_CLUE_FACT_HAND &&
           count_cards(added.cards) != notebook->setup.sizes[added.player];
}

static mzc_status add_text(mzc_clue_notebook *notebook, struct span text, struct reporter *reporter)
{
    struct draft draft = {
        .reader = {reporter, notebook->setup, .names = mzi_notebook_names(notebook)},
        .entries = calloc(notebook->count + 1, sizeof *draft.entries),
        .count = notebook->count,
    };
    mzc_clue_notebook *next = NULL;
    mzc_status status = draft.entries ? extend(&draft, notebook, text) : MZC_ERR_MEMORY;
    if (status == MZC_OK)
        status = mzi_draft_finish(&draft, changes_sizes(&draft, notebook), &next);
    if (status == MZC_OK) {
        mzc_clue_notebook old = *notebook;
        *notebook = *next;
        *next = old;
    }
    mzc_clue_notebook_free(next);
    mzi_draft_release(&draft);
    return status;
}

static bool is_all_blank(struct span text)
{
    struct lines lines = lines_of(text);
    for (struct line line; mzi_lines_next(&lines, &line);)
        if (!span_is_empty(mzi_span_trim(line.text)))
            return false;
    return true;
}

mzc_status mzc_clue_notebook_add_line(mzc_clue_notebook *notebook, const char *text, size_t length,
                                      mzc_report *report)
{
    struct reporter reporter = mzi_reporter_begin(report);
    if (!notebook)
        return MZC_ERR_ARGUMENT;
    struct source source = {.bytes = text, .length = length, .is_prose = true};
    struct text decoded;
    mzc_status status = mzi_text_open(source, LONGEST_LOG, &reporter, &decoded);
    if (status != MZC_OK)
        return status;
    if (!is_all_blank(decoded.span))
        status = add_text(notebook, decoded.span, &reporter);
    mzi_text_close(&decoded);
    return status;
}
