/* Reading "foreign" mazes, which are those that are not in our format. */
#ifndef MZI_MAZE_IMPORT_IMPORT_H
#define MZI_MAZE_IMPORT_IMPORT_H

#include "core/buffer.h"
#include "core/report.h"

#include <mazeclue/maze.h>

/* Reads a foreign maze, or reports why not and gives NULL. If the text is a maze at all, even one
 * that is refused, its size and glyphs are described in `note`. */
mzc_maze *mzi_import_maze(struct span text, mzc_maze_import_options options,
                          struct reporter *reporter, struct buffer *note);

/* Whether each option is absent or well formed. */
bool mzi_import_options_are_valid(mzc_maze_import_options options);

#endif
