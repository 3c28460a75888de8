/* The part of a walk that crosses a finder's core. */
#ifndef MZI_MAZE_PATH_CROSSING_H
#define MZI_MAZE_PATH_CROSSING_H

#include "maze/path/finder.h"

struct walk {
    int from, to;
    int from_top, to_top; /* where the climb ends, and where the way down begins */
    size_t up, across, down;
    uint32_t first_round; /* of the search of the core */
};

static inline bool is_in_the_way(const mzc_maze_finder *finder, const struct walk *walk, int cell)
{
    return (finder->links[cell] & LINK_NO_THROUGH) && cell != walk->from && cell != walk->to;
}

/* Searches between the two tops, which differ, and sets `across`. False if there is no way. */
bool mzi_cross_core(mzc_maze_finder *finder, struct walk *walk);

/* Writes as many as fit of the steps that the last search has found, and returns how many. */
size_t mzi_write_crossing(const mzc_maze_finder *finder, const struct walk *walk,
                          mzc_direction *steps, size_t capacity);

#endif
