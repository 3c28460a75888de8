#include "clue/move/sentence.h"

enum { DECIMAL = 10 };

static void add_number(struct buffer *text, int number)
{
    char digits[sizeof number * 3 + 1], *end = digits + sizeof digits, *start = end;
    unsigned rest = number < 0 ? 0U - (unsigned)number : (unsigned)number;
    do
        *--start = (char)('0' + rest % DECIMAL);
    while (rest /= DECIMAL);
    if (number < 0)
        *--start = '-';
    mzi_buffer_add(text, start, (size_t)(end - start));
}

static void add_pair(struct buffer *text, mzc_clue_place place)
{
    if (place.room) {
        const char pair[] = {'(', place.room, ' ', place.flag, ')'};
        mzi_buffer_add(text, pair, sizeof pair);
        return;
    }
    mzi_buffer_add(text, "(", 1);
    add_number(text, place.cell.row);
    mzi_buffer_add(text, " ", 1);
    add_number(text, place.cell.col);
    mzi_buffer_add(text, ")", 1);
}

void mzi_write_room(struct buffer *text, const char *name, char letter)
{
    if (!name || (name[0] == letter && !name[1])) {
        mzi_buffer_add_string(text, "room ");
        mzi_buffer_add(text, &letter, 1);
        return;
    }
    struct span rest = span_of(name);
    if (!mzi_span_is(mzi_span_take_word(&rest), "the"))
        mzi_buffer_add_string(text, "the ");
    mzi_buffer_add_string(text, name);
}

static void add_place(struct sentence *sentence, mzc_clue_place place)
{
    if (place.room)
        mzi_write_room(&sentence->text, mzc_clue_board_room_name(sentence->move->board, place.room),
                       place.room);
    else
        add_pair(&sentence->text, place);
}

/* A field is known by its first letter. */
static void add_field(struct sentence *sentence, char initial)
{
    struct buffer *text = &sentence->text;
    switch (initial) {
    case 'm':
    case 'w':
        mzi_buffer_add_string(
            text, mzc_clue_player_name(initial == 'm' ? sentence->move->player : sentence->who));
        break;
    case 'f':
    case 't':
        add_place(sentence, initial == 'f' ? sentence->from : sentence->to);
        break;
    case 'p':
        add_pair(text, sentence->pair);
        break;
    case 'r':
        add_number(text, sentence->move->roll);
        break;
    default:
        add_number(text, sentence->number);
        if (initial == 's')
            mzi_buffer_add_string(text, sentence->number == 1 ? " step" : " steps");
    }
}

void mzi_say(struct sentence *sentence, const char *pattern)
{
    for (const char *field; (field = strchr(pattern, '{')); pattern = strchr(field, '}') + 1) {
        mzi_buffer_add(&sentence->text, pattern, (size_t)(field - pattern));
        add_field(sentence, field[1]);
    }
    mzi_buffer_add_string(&sentence->text, pattern);
}
