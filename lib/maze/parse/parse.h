/* The strict parser, for mazes in our own two formats. */
#ifndef MZI_MAZE_PARSE_PARSE_H
#define MZI_MAZE_PARSE_PARSE_H

#include "core/report.h"
#include "maze/maze.h"

enum parse_mode {
    PARSE_STANDARD,
    PARSE_LARGE,
    PARSE_TO_IMPORT, /* It may be large, and the caller deals with warps that are meant as walls. */
};

/* Reads a decoded text. A maze in `*out` is the caller's, even if the reporter then has failed. */
mzc_status mzi_parse_maze(struct span text, enum parse_mode mode, struct reporter *reporter,
                          mzc_maze **out);

/* "W" is a common wall, and our glyph for a warp. This gives the kind of warp that runs round a
 * maze without walls, or NO_TILE for any other maze. */
int mzi_warp_meant_as_wall(const mzc_maze *maze);

#endif
