/* Reads the "header" of a record or a seat's view: the lines before the first event. */
#ifndef MZI_CLUE_GAME_RECORD_HEADER_H
#define MZI_CLUE_GAME_RECORD_HEADER_H

#include "clue_game/record/words.h"

enum { RECORD_VERSION = 1 };

struct record_reader {
    struct words words;
    struct lines lines; /* those after the one that is being read */
    bool is_view;
    bool at_end;
};

/* Moves on to the next line that says something, or sets `at_end`. Returns true, for use in &&. */
bool mzi_next_record_line(struct record_reader *reader);

struct game_header {
    mzc_clue_setup setup; /* with a reference to its board, which the caller gives up in any case */
    bool has_seed;
    uint64_t seed;
    int you;                       /* in a view */
    struct line seat_lines[SEATS]; /* for a report about a name */
    struct span names[SEATS];
    mzc_clue_deal deal; /* in a view, just the one hand */
};

/* Fills in a header that is all zero, and leaves the reader on the line after it. */
bool mzi_read_game_header(struct record_reader *reader, struct game_header *header);

#endif
