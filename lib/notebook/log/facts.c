/* Reads one fact, in full or in the short form. */
#include "notebook/log/reader.h"

static const char *usage(enum keyword keyword)
{
    static const char *const usages[KEY_UNKNOWN] = {
        [KEY_SUSPECTS] = "suspects: NAME, ...",
        [KEY_WEAPONS] = "weapons: NAME, ...",
        [KEY_ROOMS] = "rooms: NAME, ...",
        [KEY_OPEN] = "open: CARD, ...",
        [KEY_PLAYERS] = "players: NAME, ...",
        [KEY_HAND] = "hand PLAYER: CARD, ...",
        [KEY_HAS] = "has PLAYER: CARD, ...",
        [KEY_LACKS] = "lacks PLAYER: CARD, ...",
        [KEY_SUGGEST] = "suggest PLAYER: SUSPECT, WEAPON, ROOM; PLAYER shows",
        [KEY_ACCUSE] = "accuse PLAYER: SUSPECT, WEAPON, ROOM; wrong",
    };
    return usages[keyword];
}

bool mzi_check_shape(struct reader *reader, const struct statement *statement)
{
    if (statement->keyword == KEY_UNKNOWN)
        REFUSE(reader, MZC_CODE_BAD_LOG_LINE, statement->content.start,
               "%s begins with no keyword; write hand, suggest, accuse, has, lacks, players, open, "
               "suspects, weapons or rooms, or \"#\" before a comment",
               mzi_quote(statement->content).text);
    else if (!statement->has_colon)
        REFUSE(reader, MZC_CODE_BAD_LOG_LINE, statement->subject.start,
               "this line has no colon; write \"%s\"", usage(statement->keyword));
    else if (is_header(statement) && !span_is_empty(statement->subject))
        REFUSE(reader, MZC_CODE_BAD_LOG_LINE, statement->subject.start,
               "the colon belongs right after the keyword; write \"%s\"",
               usage(statement->keyword));
    else
        return true;
    return false;
}

/* ---- The answer to a suggestion. Where the suggester or the cards are unknown, the fact has
 * MZC_CLUE_NONE or no cards. ---- */

static bool read_shower(struct reader *reader, struct span typed, mzc_clue_fact *fact)
{
    uint32_t matches = mzi_match_name(players_of(reader), typed);
    uint32_t suggester = fact->player == MZC_CLUE_NONE ? 0 : MZC_CLUE_CARD(fact->player);
    if (matches && matches == suggester) {
        REFUSE(reader, MZC_CODE_BAD_ANSWER, typed.start,
               "%s made this suggestion, and cannot answer it; name another player, or \"nobody\"",
               reader->names.players[fact->player]);
        return false;
    }
    struct roster others = players_of(reader);
    others.members &= ~suggester;
    return mzi_pick_name(reader, others, typed, matches & ~suggester, &fact->shower);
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
        mzi_refuse_with(reader, MZC_CODE_BAD_ANSWER, typed.start, &message);
        return false;
    }
    int card;
    if (!mzi_pick_name(reader, fact->cards ? named : cards_of(reader), typed, matches & fact->cards,
                       &card))
        return false;
    fact->shown = MZC_CLUE_CARD(card);
    return true;
}

static bool read_answer(struct reader *reader, struct span shower, struct span shown,
                        mzc_clue_fact *fact)
{
    fact->shower = MZC_CLUE_NONE;
    if (!mzi_same_name(shower, "nobody")) {
        bool good = read_shower(reader, shower, fact);
        return (span_is_empty(shown) || read_shown(reader, shown, fact)) && good;
    }
    if (!span_is_empty(shown))
        REFUSE(reader, MZC_CODE_BAD_ANSWER, shown.start,
               "nobody showed a card; leave it out, or name the player who showed it");
    return span_is_empty(shown);
}

static bool read_suggestion_ending(struct reader *reader, struct span ending, mzc_clue_fact *fact)
{
    struct span shower = ending, shown = {ending.end, ending.end};
    if (mzi_split_at_shows(ending, &shower, &shown) || mzi_same_name(ending, "nobody"))
        return read_answer(reader, shower, shown, fact);
    REFUSE(reader, MZC_CODE_BAD_ANSWER, ending.start,
           "a suggestion needs its answer; end it with \"; PLAYER shows\", "
           "\"; PLAYER shows CARD\" or \"; nobody\"");
    return false;
}

static bool read_accusation_ending(struct reader *reader, struct span ending, mzc_clue_fact *fact)
{
    bool right = mzi_same_name(ending, "right") || mzi_same_name(ending, "correct");
    fact->kind = right ? MZC_CLUE_FACT_RIGHT_ACCUSATION : MZC_CLUE_FACT_WRONG_ACCUSATION;
    if (right || mzi_same_name(ending, "wrong"))
        return true;
    REFUSE(reader, MZC_CODE_BAD_ANSWER, ending.start,
           "an accusation needs its outcome; end it with \"; wrong\" or \"; right\"");
    return false;
}

/* ---- Facts ---- */

static bool read_named(struct reader *reader, const struct span typed[CATEGORIES],
                       mzc_clue_fact *fact)
{
    bool good = mzi_read_triple(reader, typed, &fact->cards);
    if (!good)
        fact->cards = 0;
    return good;
}

static bool read_three_cards(struct reader *reader, struct span list, mzc_clue_fact *fact)
{
    struct span typed[CATEGORIES + 1];
    struct items items = items_of(list);
    size_t count = 0;
    while (count < COUNT_OF(typed) && mzi_items_next(&items, &typed[count]))
        count++;
    if (count == CATEGORIES)
        return read_named(reader, typed, fact);
    REFUSE(reader, MZC_CODE_BAD_TRIPLE, count < CATEGORIES ? list.end : typed[CATEGORIES].start,
           "too %s cards; name one suspect, one weapon and one room, with commas between them and "
           "\";\" after them",
           count < CATEGORIES ? "few" : "many");
    return false;
}

static bool read_turn(struct reader *reader, const struct statement *statement, mzc_clue_fact *fact)
{
    struct span list, ending;
    mzi_split(statement->body, ';', &list, &ending);
    bool good = read_three_cards(reader, list, fact);
    if (statement->keyword == KEY_ACCUSE)
        return read_accusation_ending(reader, ending, fact) && good;
    return read_suggestion_ending(reader, ending, fact) && good;
}

static bool read_holding(struct reader *reader, const struct statement *statement,
                         mzc_clue_fact *fact)
{
    if (statement->keyword == KEY_HAND || !span_is_empty(statement->body))
        return mzi_read_cards(reader, statement->body, &fact->cards);
    REFUSE(reader, MZC_CODE_BAD_LOG_LINE, statement->body.start,
           "this line names no card; write \"%s\"", usage(statement->keyword));
    return false;
}

bool mzi_read_fact(struct reader *reader, const struct statement *statement, mzc_clue_fact *out)
{
    static const mzc_clue_fact_kind kinds[KEY_UNKNOWN] = {
        [KEY_HAND] = MZC_CLUE_FACT_HAND,
        [KEY_HAS] = MZC_CLUE_FACT_HAS,
        [KEY_LACKS] = MZC_CLUE_FACT_LACKS,
        [KEY_SUGGEST] = MZC_CLUE_FACT_SUGGESTION,
    };
    *out = (mzc_clue_fact){.kind = kinds[statement->keyword], .player = MZC_CLUE_NONE};
    bool good = mzi_read_name(reader, players_of(reader), statement->subject, &out->player);
    bool is_turn = statement->keyword == KEY_SUGGEST || statement->keyword == KEY_ACCUSE;
    return (is_turn ? read_turn : read_holding)(reader, statement, out) && good;
}

bool mzi_read_short_form(struct reader *reader, struct span text, mzc_clue_fact *out)
{
    enum { SUGGESTER, CARDS, SHOWER = CARDS + CATEGORIES, SHOWN, SURPLUS, WORDS };
    struct span words[WORDS];
    for (int i = 0; i < WORDS; i++)
        mzi_words_next(&text, &words[i]);
    if (span_is_empty(words[SHOWER]) || !span_is_empty(words[SURPLUS])) {
        REFUSE(reader, MZC_CODE_BAD_LOG_LINE, words[SURPLUS].start,
               "a suggestion in short is five or six words; write \"SUGGESTER CARD CARD CARD "
               "SHOWER [SHOWN]\", with \"-\" if nobody showed");
        return false;
    }
    *out = (mzc_clue_fact){.kind = MZC_CLUE_FACT_SUGGESTION, .player = MZC_CLUE_NONE};
    bool good = mzi_read_name(reader, players_of(reader), words[SUGGESTER], &out->player);
    good &= read_named(reader, &words[CARDS], out);
    struct span shower = mzi_span_is(words[SHOWER], "-") ? span_of("nobody") : words[SHOWER];
    return read_answer(reader, shower, words[SHOWN], out) && good;
}
