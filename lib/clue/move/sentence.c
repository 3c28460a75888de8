#include "clue/move/sentence.h"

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
        mzi_write_pair(&sentence->text, place);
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
        mzi_write_pair(text, sentence->pair);
        break;
    case 'r':
        mzi_write_number(text, sentence->move->roll);
        break;
    default:
        mzi_write_number(text, sentence->number);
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
