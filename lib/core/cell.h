/* Steps on a grid, which mazes, boards and their pictures all take. */
#ifndef MZI_CORE_CELL_H
#define MZI_CORE_CELL_H

#include <mazeclue/common.h>

/* The cell one step away, in a direction from MZC_NORTH to MZC_WEST. It may be outside the grid. */
static inline mzc_cell cell_beside(mzc_cell cell, int direction)
{
    static const mzc_cell steps[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    return (mzc_cell){cell.row + steps[direction].row, cell.col + steps[direction].col};
}

#endif
