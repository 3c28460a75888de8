/* Tells the rows of a grid from a title, a size or notes. A grid is made of a few glyphs over and
 * over, so a survey of the whole text shows what its rows look like. */
#ifndef MZI_MAZE_IMPORT_SURVEY_H
#define MZI_MAZE_IMPORT_SURVEY_H

#include "core/unicode.h"

/* All characters beyond ASCII count as one kind. */
enum { KINDS = ASCII_END + 1 };

struct survey {
    bool is_common[KINDS];
    bool has_blank_floor; /* whether just one kind is common, which is then the wall */
    /* These are about the lines that have few kinds of character. */
    bool is_spaced;      /* whether most have blanks or commas inside them */
    size_t usual_length; /* in bytes, of the longest that agrees with `is_spaced` */
};

struct survey mzi_survey_text(struct span text);

/* Whether a line is a row. `above` is the last line that was not blank, if that was a row too. */
bool mzi_is_row(const struct survey *survey, struct span text, struct span above);

/* Whether a line has a character that rows are made of, or a usual mark. */
bool mzi_has_cell_glyph(const struct survey *survey, struct span text);

/* Reads a line of up to four numbers, as in "7 13" or "7x13", and returns how many it has. Any
 * other line has none. */
int mzi_read_numbers(struct span text, int numbers[4]);

#endif
