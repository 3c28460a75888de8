/* Drops the blanks that only lay out a text, and are no floor. */
#ifndef MZI_MAZE_IMPORT_LAYOUT_H
#define MZI_MAZE_IMPORT_LAYOUT_H

#include "maze/import/importer.h"

/* The first and last columns that are not all blank, and the step that reaches all between. */
struct columns {
    int first, last, step;
};

struct columns mzi_used_columns(const struct sheet *sheet);

/* Drops the columns of blanks in a grid such as "1 0 1". */
void mzi_drop_parting_blanks(struct importer *importer);

/* Drops the rows that a spreadsheet saves as ",,,,", unless they can be floor. */
void mzi_drop_empty_rows(struct importer *importer);

#endif
