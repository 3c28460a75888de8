/* Reads the short forms: a fact as names with blanks or commas between them. */
#include "notebook/log/reader.h"

enum { MOST_FIELDS = MZC_CLUE_MAX_CARDS + 2 };

/* The names on a line. Those past the last are empty, and at its end. */
struct fields {
    struct span at[MOST_FIELDS + 1];
    int count;
};

static uint32_t match_all(struct roster roster, struct span a, struct span b)
{
    return mzi_match_name(roster, a) & mzi_match_name(roster, b) &
           mzi_match_name(roster, (struct span){a.start, b.end});
}

/* Which neighbouring words make one name. Each way joins more than the one before. */
enum joining {
    NO_WORDS,
    AGREEING_WORDS, /* Each by itself could stand for the name too, as in "lead pipe". */
    WHOLE_NAMES,    /* They spell one out, as "rev green" does, though "rev" is the Revolver. */
};

static bool belong_together(const struct reader *reader, enum joining joining, struct span a,
                            struct span b)
{
    struct span both = {a.start, b.end};
    if (joining == NO_WORDS || memchr(a.end, ',', (size_t)(b.start - a.end)))
        return false;
    bool is_whole = mzi_same_name(both, "no one") || (mzi_match_whole_name(cards_of(reader), both) &
                                                      mzi_match_name(cards_of(reader), b));
    return match_all(cards_of(reader), a, b) || match_all(players_of(reader), a, b) ||
           (joining == WHOLE_NAMES && is_whole);
}

static struct fields split(const struct reader *reader, struct span text, enum joining joining)
{
    struct fields fields = {0};
    for (struct span word; fields.count < MOST_FIELDS && mzi_words_next(&text, &word);) {
        if (fields.count > 0 && belong_together(reader, joining, fields.at[fields.count - 1], word))
            fields.at[fields.count - 1].end = word.end;
        else
            fields.at[fields.count++] = word;
    }
    for (int i = fields.count; i <= MOST_FIELDS; i++)
        fields.at[i] = (struct span){text.end, text.end};
    return fields;
}

/* ---- Suggestions and accusations ---- */

enum { SUBJECT, CARDS, ENDING = CARDS + CATEGORIES };

bool mzi_looks_like_suggestion(const struct statement *statement)
{
    int words = 0;
    for (struct span rest = statement->content, word; mzi_words_next(&rest, &word);)
        words++;
    return !statement->has_colon && words > ENDING;
}

/* After a shower comes the card, or the next shower. If `typed` could be either, it is the card
 * where the owner would have seen one. */
static bool is_shown_card(const struct reader *reader, const mzc_clue_fact *poll,
                          struct span shower, struct span typed)
{
    uint32_t both = mzi_match_name(players_of(reader), shower) |
                    (poll->player >= 0 ? MZC_CLUE_CARD(poll->player) : 0);
    bool is_card = mzi_match_name(cards_of(reader), typed) & poll->cards;
    bool is_player =
        (mzi_match_name(players_of(reader), typed) & ~both) || mzi_same_name(typed, "me");
    return !is_player || (is_card && ((both & reader->owner) || mzi_same_name(shower, "me")));
}

static bool read_poll_answers(struct reader *reader, const struct fields *fields,
                              mzc_clue_fact *poll)
{
    for (int i = ENDING; i < fields->count; i++) {
        struct span shower = fields->at[i], next = fields->at[i + 1], none = {next.end, next.end};
        bool has_card =
            mzi_means_nobody(reader, shower) || is_shown_card(reader, poll, shower, next);
        if (!mzi_read_answer(reader, shower, has_card ? next : none, poll))
            return false;
        i += has_card;
    }
    return true;
}

static bool read_suggestion(struct reader *reader, const struct fields *fields, mzc_clue_fact *out)
{
    bool is_poll = has_polls(&reader->setup);
    if (fields->count <= ENDING || (fields->count > ENDING + 2 && !is_poll)) {
        REFUSE(reader, MZC_CODE_BAD_LOG_LINE, fields->at[ENDING + 2].start,
               "a suggestion in short is %s; write \"SUGGESTER CARD CARD CARD SHOWER [SHOWN]%s\", "
               "with \"-\" if nobody showed",
               is_poll ? "five words or more" : "five or six words", is_poll ? " ..." : "");
        return false;
    }
    bool good = mzi_read_subject(reader, KEY_SUGGEST, fields->at[SUBJECT], out);
    good &= mzi_read_named(reader, &fields->at[CARDS], out);
    if (is_poll)
        return good && read_poll_answers(reader, fields, out);
    return mzi_read_answer(reader, fields->at[ENDING], fields->at[ENDING + 1], out) && good;
}

static bool read_accusation(struct reader *reader, const struct fields *fields, mzc_clue_fact *out)
{
    if (fields->count < ENDING || fields->count > ENDING + 1) {
        REFUSE(reader, MZC_CODE_BAD_LOG_LINE, fields->at[ENDING + 1].start,
               "write \"accuse PLAYER CARD CARD CARD\", and \"right\" after it if it was");
        return false;
    }
    bool good = mzi_read_subject(reader, KEY_ACCUSE, fields->at[SUBJECT], out);
    good &= mzi_read_named(reader, &fields->at[CARDS], out);
    return (fields->count == ENDING || mzi_read_outcome(reader, fields->at[ENDING], out)) && good;
}

/* ---- Lines ---- */

static bool read_holding(struct reader *reader, enum keyword keyword, const struct fields *fields,
                         mzc_clue_fact *out)
{
    if (fields->count <= CARDS) {
        REFUSE(reader, MZC_CODE_BAD_LOG_LINE, fields->at[CARDS].start,
               "this line names no card; write \"%s PLAYER CARD ...\"", mzi_keyword_name(keyword));
        return false;
    }
    bool good = mzi_read_subject(reader, keyword, fields->at[SUBJECT], out);
    for (int i = CARDS; i < fields->count; i++)
        good &= mzi_read_another_card(reader, fields->at[i], &out->cards);
    return good;
}

typedef bool fact_reader(struct reader *reader, const struct fields *fields, mzc_clue_fact *out);

/* Joins as few words as it takes for `read` to accept them, and says whether it does. */
static bool split_to_fit(struct reader reader, struct span text, fact_reader *read,
                         struct fields *out)
{
    reader.reporter = &(struct reporter){0};
    for (enum joining joining = NO_WORDS; joining <= WHOLE_NAMES; joining++) {
        *out = split(&reader, text, joining);
        if (read(&reader, out, &(mzc_clue_fact){0}))
            return true;
    }
    *out = split(&reader, text, AGREEING_WORDS); /* The error is to be about this reading. */
    return false;
}

/* A line that reads as a suggestion is one, even if its first word could be a keyword as well as a
 * player. */
bool mzi_read_short_form(struct reader *reader, const struct statement *statement,
                         mzc_clue_fact *out)
{
    struct fields fields;
    if (split_to_fit(*reader, statement->content, read_suggestion, &fields) || !is_fact(statement))
        return read_suggestion(reader, &fields, out);
    if (statement->keyword != KEY_SUGGEST && statement->keyword != KEY_ACCUSE) {
        fields = split(reader, statement->subject, AGREEING_WORDS);
        return read_holding(reader, statement->keyword, &fields, out);
    }
    fact_reader *read = statement->keyword == KEY_SUGGEST ? read_suggestion : read_accusation;
    split_to_fit(*reader, statement->subject, read, &fields);
    return read(reader, &fields, out);
}
