/* Reads what follows the grid of a board file: ROOM and PASSAGE lines, among notes. */
#include "clue/board/parser.h"

#include "core/buffer.h"
#include "core/quote.h"
#include "core/unicode.h"

#include <stdlib.h>

/* What the PASSAGE lines have said so far. */
struct passages {
    bool given, some, none;
};

/* How a kind of line is written. */
struct form {
    const char *word;
    mzc_code code; /* for one that is malformed */
    const char *example;
};

static const struct form room_form = {"ROOM", MZC_CODE_BAD_ROOM_LINE, "\"ROOM K = Kitchen\""};
static const struct form passage_form = {"PASSAGE", MZC_CODE_BAD_PASSAGE_LINE,
                                         "\"PASSAGE = K S\" or \"PASSAGE = none\""};

/* Reports that `rest` does not begin with `wanted`, and returns false. */
static bool expected(struct board_parser *parser, const struct form *form, struct span rest,
                     const char *wanted)
{
    rest = mzi_span_trim(rest);
    struct quoted found = mzi_quote(rest);
    mzi_report(parser->reporter, form->code, &parser->line, rest.start,
               "expected %s, found %s; write it as in %s", wanted,
               span_is_empty(rest) ? "the end of the line" : found.text, form->example);
    return false;
}

static bool take_equals(struct board_parser *parser, const struct form *form, struct span *rest)
{
    return span_take(rest, '=') || expected(parser, form, *rest, "\"=\"");
}

/* Points `*out` at the letter, which may be in either case. */
static bool take_letter(struct board_parser *parser, const struct form *form, struct span *rest,
                        const char **out)
{
    struct span before = *rest, word = mzi_board_take_word(rest);
    *out = word.start;
    return (span_length(word) == 1 && is_letter(*word.start)) ||
           expected(parser, form, before, "a room's letter");
}

/* ---- ROOM ---- */

static bool check_name(struct board_parser *parser, struct span name)
{
    if (span_is_empty(name))
        return expected(parser, &room_form, name, "the room's name");
    while (!span_is_empty(name)) {
        const char *at = name.start;
        uint32_t code_point = mzi_utf8_take(&name);
        if (code_point != '\t' && mzi_char_is_unsafe(code_point)) {
            mzi_report(parser->reporter, MZC_CODE_BAD_ROOM_LINE, &parser->line, at,
                       "a room's name cannot hold %s; remove it",
                       mzi_describe_char(code_point).text);
            return false;
        }
    }
    return true;
}

static void set_name(struct board_parser *parser, struct room *room, struct span name)
{
    free(room->name);
    struct buffer copy = {0};
    mzi_buffer_add(&copy, name.start, span_length(name));
    if (mzi_buffer_finish(&copy, &room->name) != MZC_OK) {
        parser->reporter->out_of_memory = true;
        return;
    }
    for (char *tab = room->name; (tab = strchr(tab, '\t'));)
        *tab = ' ';
}

/* Where the name would begin. Inside it, a no-break space is just text. */
static const char *name_start(struct span rest)
{
    mzi_board_take_word(&rest);
    span_take(&rest, '=');
    mzi_board_skip_gap(&rest);
    return rest.start;
}

static void read_room(struct board_parser *parser, struct span rest)
{
    const char *at;
    if (!mzi_board_check_gaps(parser, room_form.code, name_start(rest)) ||
        !take_letter(parser, &room_form, &rest, &at) || !take_equals(parser, &room_form, &rest))
        return;
    struct span name = mzi_span_trim(rest);
    if (!check_name(parser, name))
        return;
    char letter = to_upper(*at);
    struct room *room = &parser->board->rooms[letter - 'A'];
    if (!room->exists) {
        mzi_report(parser->reporter, MZC_CODE_UNUSED_NAME, &parser->line, at,
                   "the grid has no room %c, so this line is ignored", letter);
        return;
    }
    if (room->name)
        mzi_report(parser->reporter, MZC_CODE_DUPLICATE_OPTION, &parser->line, at,
                   "room %c was already named %s; this line replaces that name", letter,
                   mzi_quote(span_of(room->name)).text);
    set_name(parser, room, name);
}

/* ---- PASSAGE ---- */

static bool check_passage_end(struct board_parser *parser, const char *at)
{
    char letter = to_upper(*at);
    const struct room *room = board_room(parser->board, letter);
    if (!room)
        mzi_report(parser->reporter, MZC_CODE_UNKNOWN_ROOM, &parser->line, at,
                   "the grid has no room %c for a passage to lead to", letter);
    else if (room->passage)
        mzi_report(parser->reporter, MZC_CODE_SECOND_PASSAGE, &parser->line, at,
                   "room %c already has a passage, to room %c; a room can have only one", letter,
                   room->passage);
    return room && !room->passage;
}

static void read_passage_ends(struct board_parser *parser, struct span rest)
{
    const char *one, *other;
    if (!take_letter(parser, &passage_form, &rest, &one) ||
        !take_letter(parser, &passage_form, &rest, &other))
        return;
    if (!span_is_empty(rest))
        expected(parser, &passage_form, rest, "nothing after the second room");
    else if (to_upper(*one) == to_upper(*other))
        mzi_report(parser->reporter, MZC_CODE_BAD_PASSAGE_LINE, &parser->line, other,
                   "a passage cannot join room %c to itself", to_upper(*one));
    else if (check_passage_end(parser, one) && check_passage_end(parser, other))
        join_rooms(parser->board, to_upper(*one), to_upper(*other));
}

static void read_passage(struct board_parser *parser, struct span rest, struct passages *passages)
{
    passages->given = true;
    if (!mzi_board_check_gaps(parser, passage_form.code, rest.end) ||
        !take_equals(parser, &passage_form, &rest))
        return;
    rest = mzi_span_trim(rest);
    bool none = mzi_span_is(rest, "none");
    if (none ? passages->some : passages->none) {
        mzi_report(parser->reporter, MZC_CODE_BAD_PASSAGE_LINE, &parser->line, rest.start,
                   "the file has both a passage and \"PASSAGE = none\"; remove one of them");
    } else if (none) {
        passages->none = true;
    } else {
        passages->some = true;
        read_passage_ends(parser, rest);
    }
}

/* ---- Telling lines apart ---- */

bool mzi_board_is_setting(struct span line)
{
    struct span word = mzi_board_take_word(&line);
    if (mzi_span_is(word, room_form.word))
        mzi_board_take_word(&line);
    else if (!mzi_span_is(word, passage_form.word))
        return false;
    return span_take(&line, '=');
}

/* In capitals, the keyword alone marks the line, so that a mistake in the rest is an error. In any
 * other case the "=" must be there too, or the note "Room names follow" would be an error. */
static bool has_form(struct span line, struct span word, const struct form *form)
{
    return mzi_span_is(word, form->word) &&
           (memcmp(word.start, form->word, span_length(word)) == 0 || mzi_board_is_setting(line));
}

static void report_unknown(struct board_parser *parser, struct span word)
{
    mzi_report(parser->reporter, MZC_CODE_UNKNOWN_OPTION, &parser->line, word.start,
               "the setting %s is ignored; %s", mzi_quote(word).text,
               mzi_span_is(word, "SIZE") ? "it counts only on the first line"
                                         : "after the grid there are only ROOM and PASSAGE");
}

bool mzi_board_read_settings(struct board_parser *parser)
{
    struct passages passages = {0};
    while (next_board_line(parser)) {
        struct span line = parser->line.text, rest = line, word = mzi_board_take_word(&rest);
        if (has_form(line, word, &room_form))
            read_room(parser, rest);
        else if (has_form(line, word, &passage_form))
            read_passage(parser, rest, &passages);
        else if (!span_is_empty(word) && span_take(&rest, '='))
            report_unknown(parser, word);
    }
    return passages.given;
}
