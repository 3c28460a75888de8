/* Reads how a suggestion was answered, and how an accusation turned out. */
#include "notebook/log/reader.h"

bool mzi_means_nobody(const struct reader *reader, struct span typed)
{
    return mzi_same_name(typed, "nobody") || mzi_span_is(typed, "-") ||
           ((mzi_same_name(typed, "none") || mzi_same_name(typed, "no one")) &&
            !mzi_match_name(players_of(reader), typed));
}

void mzi_begin_answers(const struct reader *reader, mzc_clue_fact *fact)
{
    fact->kind = has_polls(&reader->setup) ? MZC_CLUE_FACT_POLL : MZC_CLUE_FACT_SUGGESTION;
    fact->shower = has_polls(&reader->setup) ? 0 : MZC_CLUE_NONE;
}

static bool read_shower(struct reader *reader, struct span typed, int suggester, int *out)
{
    uint32_t matches = mzi_match_player(reader, typed);
    struct roster others = players_of(reader);
    others.members &= ~(suggester == MZC_CLUE_NONE ? 0 : MZC_CLUE_CARD(suggester));
    if (!matches || (matches & others.members))
        return mzi_pick_name(reader, others, typed, matches & others.members, out);
    REFUSE(reader, MZC_CODE_BAD_ANSWER, typed.start,
           "%s made this suggestion, and cannot answer it; name another player, or \"nobody\"",
           reader->names.players[suggester]);
    return false;
}

static bool read_shown(struct reader *reader, struct span typed, mzc_clue_fact *fact)
{
    mzc_clue_cards matches = mzi_match_name(cards_of(reader), typed);
    struct roster named = with_members(cards_of(reader), fact->cards);
    if (!fact->cards && matches)
        return false; /* the error in the three cards stands for this too */
    if (matches && !(matches & fact->cards)) {
        struct buffer message = {0};
        mzi_buffer_printf(&message, "%s was not suggested; write ", mzi_quote(typed).text);
        mzi_write_roster(&message, named, " or ");
        mzi_report_buffer(reader, MZC_CODE_BAD_ANSWER, typed.start, &message);
        return false;
    }
    int card;
    if (!mzi_pick_name(reader, fact->cards ? named : cards_of(reader), typed, matches & fact->cards,
                       &card))
        return false;
    fact->shown = MZC_CLUE_CARD(card);
    return true;
}

/* Moves the answer that has just been read into the poll's `shower`. */
static bool add_to_poll(struct reader *reader, const char *at, int seat, mzc_clue_fact *poll)
{
    if (MZC_CLUE_ANSWER_OF(poll->shower, seat) >= MZC_CLUE_NONE) {
        REFUSE(reader, MZC_CODE_BAD_ANSWER, at, "%s has answered already, and shows only one card",
               reader->names.players[seat]);
        return false;
    }
    int category = CATEGORIES - 1;
    while (category > MZC_CLUE_NONE && !(poll->shown & reader->setup.categories[category]))
        category--;
    poll->shower |= MZC_CLUE_ANSWER(seat, category);
    poll->shown = 0;
    return true;
}

bool mzi_read_answer(struct reader *reader, struct span shower, struct span shown,
                     mzc_clue_fact *fact)
{
    if (mzi_means_nobody(reader, shower)) {
        if (!span_is_empty(shown))
            REFUSE(reader, MZC_CODE_BAD_ANSWER, shown.start,
                   "nobody showed a card; leave it out, or name the player who showed it");
        return span_is_empty(shown);
    }
    int seat;
    bool good = read_shower(reader, shower, fact->player, &seat);
    if (!((span_is_empty(shown) || read_shown(reader, shown, fact)) && good))
        return false;
    if (fact->kind == MZC_CLUE_FACT_POLL)
        return add_to_poll(reader, shower.start, seat, fact);
    fact->shower = seat;
    return true;
}

static bool read_written_answer(struct reader *reader, struct span text, bool is_alone,
                                mzc_clue_fact *fact)
{
    struct span shower = text, shown = {text.end, text.end};
    bool has_verb = mzi_split_at_shows(text, &shower, &shown);
    bool is_nobody = mzi_means_nobody(reader, shower);
    if (is_nobody ? is_alone : has_verb)
        return mzi_read_answer(reader, shower, shown, fact);
    bool is_unreadable = !is_nobody && !span_is_empty(text);
    REFUSE(reader, MZC_CODE_BAD_ANSWER, text.start,
           "a suggestion needs its answer; end it with \"; PLAYER shows\", "
           "\"; PLAYER shows CARD\"%s or \"; nobody\"%s%s",
           has_polls(&reader->setup) ? ", several of those," : "", is_unreadable ? ", not " : "",
           is_unreadable ? mzi_quote(text).text : "");
    return false;
}

bool mzi_read_answers(struct reader *reader, struct span ending, mzc_clue_fact *fact)
{
    struct span first, rest;
    if (has_polls(&reader->setup) && mzi_split(ending, ',', &first, &rest)) {
        REFUSE(reader, MZC_CODE_BAD_ANSWER, first.end,
               "a player shows one card; put \";\" between the answers, and no comma");
        return false;
    }
    if (!mzi_split(ending, ';', &first, &rest))
        return read_written_answer(reader, ending, true, fact);
    if (!has_polls(&reader->setup)) {
        REFUSE(reader, MZC_CODE_BAD_ANSWER, rest.start,
               "a suggestion has just one answer, unless the log has \"edition: %s\"",
               mzc_clue_edition_name(MZC_CLUE_MASTER_DETECTIVE));
        return false;
    }
    bool good = true;
    for (bool more = true; more && good;) {
        more = mzi_split(ending, ';', &first, &ending);
        good = read_written_answer(reader, first, false, fact);
    }
    return good;
}

bool mzi_read_outcome(struct reader *reader, struct span ending, mzc_clue_fact *fact)
{
    bool right = mzi_same_name(ending, "right") || mzi_same_name(ending, "correct");
    fact->kind = right ? MZC_CLUE_FACT_RIGHT_ACCUSATION : MZC_CLUE_FACT_WRONG_ACCUSATION;
    if (right || mzi_same_name(ending, "wrong"))
        return true;
    REFUSE(reader, MZC_CODE_BAD_ANSWER, ending.start,
           "an accusation needs its outcome; end it with \"; wrong\" or \"; right\"");
    return false;
}
