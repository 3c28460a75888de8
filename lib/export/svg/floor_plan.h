/* Where the walls of a maze go on paper.
 *
 * A printed puzzle has thin walls: lines through the centres of the wall cells. That is a true
 * picture unless four walls form a block, which would look like a room, or two meet only at a
 * corner, which would look like a gap. Any such maze has its walls drawn as outlined blocks.
 *
 * For thin walls, the plan can differ from the maze's grid in two ways. A side that is not walled
 * gains a row or column of wall. And the wall of double thickness that the generator makes for an
 * even size is drawn as one, so that all passages are equally wide. */
#ifndef MZI_SVG_FLOOR_PLAN_H
#define MZI_SVG_FLOOR_PLAN_H

#include "export/svg/page.h"

#include <mazeclue/maze.h>

struct floor_plan {
    const mzc_maze *maze;
    bool thin;
    mzc_cell first, last; /* These are the plan's corners. An added wall can be at -1. */
    mzc_cell doubled;     /* This row and this column also stand for the next, or are INT_MAX. */
};

struct floor_plan mzi_floor_plan_of(const mzc_maze *maze);

/* Whether a cell of the plan is a wall. Those beyond its corners are not. */
bool mzi_floor_plan_is_wall(const struct floor_plan *plan, mzc_cell cell);

/* Whether a line goes one cell to the east or the south from a cell of the plan. */
bool mzi_floor_plan_has_line(const struct floor_plan *plan, mzc_cell cell, int direction);

/* Where the lines from a cell of the plan begin. */
static inline struct point place_of_line(const struct floor_plan *plan, mzc_cell cell)
{
    return plan->thin ? centre_of(cell) : (struct point){cell.col * CELL, cell.row * CELL};
}

/* Where the centre of a cell of the maze is drawn. */
static inline struct point centre_in_plan(const struct floor_plan *plan, mzc_cell cell)
{
    return centre_of((mzc_cell){cell.row - (cell.row > plan->doubled.row),
                                cell.col - (cell.col > plan->doubled.col)});
}

#endif
