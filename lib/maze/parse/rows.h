/* Which of the lines after a maze's options are its rows, and which tiles they hold. */
#ifndef MZI_MAZE_PARSE_ROWS_H
#define MZI_MAZE_PARSE_ROWS_H

#include "maze/parse/options.h"

/* A place in the grid. Copy it to go through the rows more than once. */
struct rows {
    const struct options *options;
    struct lines lines;
    int taken;
    size_t trimmed_before; /* an empty line with a lower number is a row that an editor trimmed */
    size_t last_line;      /* where the grid is taken to end when ROWS is not known */
    uint8_t ascii_tiles[ASCII_END];
};

void mzi_rows_begin(struct rows *rows, const struct options *options, struct lines lines);

/* Takes the next row, and reports the empty lines that it skips, unless `reporter` is NULL. */
bool mzi_rows_next(struct rows *rows, struct reporter *reporter, struct line *out);

/* The tile that a character stands for, or NO_TILE. */
int mzi_rows_tile(const struct rows *rows, uint32_t code_point);

/* Steps over one cell of a row, and returns its tile or NO_TILE. */
static inline int rows_take_tile(const struct rows *rows, struct span *rest)
{
    unsigned char byte = (unsigned char)*rest->start;
    if (byte < ASCII_END) {
        rest->start++;
        return rows->ascii_tiles[byte];
    }
    struct span character = *rest; /* a copy, so that `rest` can stay in registers */
    int tile = mzi_rows_tile(rows, mzi_utf8_take(&character));
    rest->start = character.start;
    return tile;
}

/* The first COLS characters of a line. */
struct cells {
    struct span text;
    size_t count;
    unsigned tiles; /* the set of their tiles, which can include NO_TILE */
};

struct cells mzi_rows_cells(const struct rows *rows, struct span line);

#endif
