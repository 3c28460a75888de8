/* The strict parser, for mazes in our own two formats. */
#ifndef MZI_MAZE_PARSE_PARSE_H
#define MZI_MAZE_PARSE_PARSE_H

#include "core/report.h"
#include "maze/maze.h"

/* Reads a decoded text. The caller frees the maze if the reporter has run out of memory. */
mzc_status mzi_parse_maze(struct span text, bool large, struct reporter *reporter, mzc_maze **out);

/* "W" is a common wall, and our glyph for a warp. This gives the kind of warp that runs round a
 * maze without walls, or NO_TILE for any other maze. */
int mzi_warp_meant_as_wall(const mzc_maze *maze);

#endif
