#include "clue_game/record/words.h"

#include "core/quote.h"

void mzi_words_begin(struct words *words, struct line line)
{
    words->line = line;
    words->word = (struct span){line.text.start, line.text.start};
    mzi_next_word(words);
}

bool mzi_next_word(struct words *words)
{
    struct span rest = {words->word.end, words->line.text.end};
    span_skip_blanks(&rest);
    words->word = (struct span){rest.start, rest.start};
    while (words->word.end < rest.end && !is_blank(*words->word.end))
        words->word.end++;
    return true;
}

bool mzi_take_keyword(struct words *words, const char *keyword)
{
    return mzi_span_is(words->word, keyword) && mzi_next_word(words);
}

bool mzi_expected(struct words *words, const char *wanted)
{
    struct quoted found = mzi_quote(words->word);
    mzi_report(&words->reporter, MZC_CODE_BAD_GAME_LINE, &words->line, words->word.start,
               "expected %s, found %s", wanted,
               span_is_empty(words->word) ? "the end of the line" : found.text);
    return false;
}

bool mzi_read_line_end(struct words *words)
{
    return span_is_empty(words->word) || mzi_expected(words, "the end of the line");
}

bool mzi_read_number(struct words *words, const char *noun, int least, int most, int *out)
{
    struct span rest = words->word;
    if (mzi_span_take_number(&rest, out) && span_is_empty(rest) && *out >= least && *out <= most)
        return mzi_next_word(words);
    return mzi_expected(words, least == most
                                   ? mzi_phrase("%d for %s", least, noun).text
                                   : mzi_phrase("%s from %d to %d", noun, least, most).text);
}

/* The letter, as a capital, of a word that is just one. Otherwise 0. */
static char letter_of(struct span word)
{
    return (char)(span_length(word) == 1 && is_letter(*word.start) ? to_upper(*word.start) : 0);
}

const char *mzi_card_word(const mzc_clue_setup *setup, int card)
{
    const char *name = mzc_clue_setup_card_name(setup, card);
    const char *space = strrchr(name, ' '); /* The Lead Pipe goes by its last word. */
    return space ? space + 1 : name;
}

static int card_named(const mzc_clue_setup *setup, struct span word)
{
    if (span_length(word) == 1)
        return mzc_clue_setup_room_card(setup, letter_of(word));
    for (int card = 0; card < FIRST_ROOM; card++)
        if (mzi_span_is(word, mzi_card_word(setup, card)))
            return card;
    return MZC_CLUE_NONE;
}

bool mzi_read_card_words(struct words *words, const mzc_clue_setup *setup, int count,
                         mzc_clue_cards *out)
{
    for (*out = 0; count_cards(*out) < count; mzi_next_word(words)) {
        int card = card_named(setup, words->word);
        if (card == MZC_CLUE_NONE)
            return mzi_expected(
                words, mzi_phrase("a card, such as Plum, Pipe or %c", setup->rooms[0]).text);
        if (*out & MZC_CLUE_CARD(card))
            return mzi_expected(words, "a card that the line has not named yet");
        *out |= MZC_CLUE_CARD(card);
    }
    return true;
}

bool mzi_read_place_word(struct words *words, mzc_clue_place *out)
{
    struct span rest = words->word;
    *out = (mzc_clue_place){.room = letter_of(rest)};
    if (out->room)
        out->flag = 'V';
    else if (!mzi_span_take_number(&rest, &out->cell.row) || !span_take(&rest, ',') ||
             !mzi_span_take_number(&rest, &out->cell.col) || !span_is_empty(rest))
        return mzi_expected(words, "a room's letter, or a cell such as 21,17");
    return mzi_next_word(words);
}

mzc_clue_event_kind mzi_kind_of_word(const struct words *words)
{
    for (mzc_clue_event_kind kind = MZC_CLUE_ROLL; kind <= MZC_CLUE_OVER; kind++)
        if (mzi_span_is(words->word, mzc_clue_event_kind_name(kind)))
            return kind;
    return 0;
}
