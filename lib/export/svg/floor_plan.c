#include "export/svg/floor_plan.h"

#include <limits.h>

/* At the edge of the grid, a start or an exit is a gap in the outer wall. */
enum ground { OUTSIDE, WALL, START, EXIT, FLOOR };

static enum ground ground_at(const mzc_maze *maze, mzc_cell cell)
{
    mzc_maze_tile tile;
    if (mzc_maze_tile_at(maze, cell, &tile) != MZC_OK)
        return OUTSIDE;
    if (tile == MZC_TILE_START1 || tile == MZC_TILE_START2)
        return START;
    return tile == MZC_TILE_WALL ? WALL : tile == MZC_TILE_EXIT ? EXIT : FLOOR;
}

bool mzi_floor_plan_is_wall(const struct floor_plan *plan, mzc_cell cell)
{
    if (cell.row < plan->first.row || cell.row > plan->last.row || cell.col < plan->first.col ||
        cell.col > plan->last.col)
        return false;
    mzc_cell doubled = plan->doubled;
    mzc_cell first = {cell.row + (cell.row > doubled.row), cell.col + (cell.col > doubled.col)};
    mzc_cell last = {cell.row + (cell.row >= doubled.row), cell.col + (cell.col >= doubled.col)};
    for (cell.row = first.row; cell.row <= last.row; cell.row++)
        for (cell.col = first.col; cell.col <= last.col; cell.col++) {
            enum ground ground = ground_at(plan->maze, cell);
            if (ground != WALL && ground != OUTSIDE)
                return false;
        }
    return true;
}

static bool has_outline_between(enum ground a, enum ground b)
{
    if (a == OUTSIDE || b == OUTSIDE)
        return a == WALL || a == FLOOR || b == WALL || b == FLOOR;
    return (a == WALL) != (b == WALL);
}

bool mzi_floor_plan_has_line(const struct floor_plan *plan, mzc_cell cell, int direction)
{
    if (plan->thin)
        return mzi_floor_plan_is_wall(plan, cell) &&
               mzi_floor_plan_is_wall(plan, cell_beside(cell, direction));
    mzc_cell across = cell_beside(cell, direction == MZC_EAST ? MZC_NORTH : MZC_WEST);
    return has_outline_between(ground_at(plan->maze, cell), ground_at(plan->maze, across));
}

/* Whether there is floor in the line from a cell to the edge of the grid. */
static bool has_floor(const mzc_maze *maze, mzc_cell cell, int direction)
{
    while (ground_at(maze, cell) != FLOOR && ground_at(maze, cell) != OUTSIDE)
        cell = cell_beside(cell, direction);
    return ground_at(maze, cell) == FLOOR;
}

/* Whether a cell and the next are in a stretch of wall that has no gaps but exits. */
static bool is_within_wall(const mzc_maze *maze, mzc_cell cell, int direction)
{
    cell = cell_beside(cell, direction == MZC_EAST ? MZC_WEST : MZC_NORTH);
    for (int i = 0; i < 4; i++, cell = cell_beside(cell, direction))
        if (ground_at(maze, cell) != WALL && ground_at(maze, cell) != EXIT)
            return false;
    return true;
}

/* Counts the walls in the line from a cell to the edge of the grid. It gives 0 unless that line and
 * the next, which lies `across` from it, are one wall with narrow passages straight through. */
static int count_doubled_walls(const mzc_maze *maze, mzc_cell cell, int across)
{
    int along = across == MZC_EAST ? MZC_SOUTH : MZC_EAST;
    int walls = 0, passage_width = 0;
    for (; ground_at(maze, cell) != OUTSIDE; cell = cell_beside(cell, along)) {
        int here =
            (ground_at(maze, cell) == WALL) + (ground_at(maze, cell_beside(cell, across)) == WALL);
        if (here == 2 || is_within_wall(maze, cell, across)) {
            passage_width = 0;
            walls++;
        } else if (here == 1 || ++passage_width > 1) {
            return 0;
        }
    }
    return walls;
}

/* Finds the wall of double thickness among `count` rows or columns, or gives INT_MAX. A line of
 * wall can by chance be like the passage beside it, but then it has fewer walls than the doubled
 * one. */
static int find_doubled(const mzc_maze *maze, int count, int across)
{
    int found = INT_MAX, most = 0;
    for (int i = 2; count % 2 == 0 && i + 2 < count; i += 2) {
        mzc_cell first = across == MZC_EAST ? (mzc_cell){0, i} : (mzc_cell){i, 0};
        int walls = count_doubled_walls(maze, first, across);
        if (walls > most) {
            most = walls;
            found = i;
        }
    }
    return found;
}

/* Whether no square of four cells is all wall, or has just two walls that meet at a corner. In
 * both, each diagonal has two cells alike, and there is some wall. */
static bool suits_thin_walls(const struct floor_plan *plan)
{
    for (int row = plan->first.row; row < plan->last.row; row++) {
        bool top_left = false, bottom_left = false;
        for (int col = plan->first.col; col <= plan->last.col; col++) {
            bool top = mzi_floor_plan_is_wall(plan, (mzc_cell){row, col});
            bool bottom = mzi_floor_plan_is_wall(plan, (mzc_cell){row + 1, col});
            if (top_left == bottom && bottom_left == top && (top || bottom))
                return false;
            top_left = top;
            bottom_left = bottom;
        }
    }
    return true;
}

struct floor_plan mzi_floor_plan_of(const mzc_maze *maze)
{
    int rows = mzc_maze_rows(maze), cols = mzc_maze_cols(maze);
    mzc_cell first = {0, 0}, last = {rows - 1, cols - 1};
    struct floor_plan blocks = {maze, false, first, last, {INT_MAX, INT_MAX}}, thin = blocks;
    thin.thin = true;
    thin.first.row -= has_floor(maze, first, MZC_EAST);
    thin.first.col -= has_floor(maze, first, MZC_SOUTH);
    thin.last.row += has_floor(maze, last, MZC_WEST);
    thin.last.col += has_floor(maze, last, MZC_NORTH);
    if (suits_thin_walls(&thin))
        return thin;
    thin.doubled =
        (mzc_cell){find_doubled(maze, rows, MZC_SOUTH), find_doubled(maze, cols, MZC_EAST)};
    thin.last.row -= thin.doubled.row != INT_MAX;
    thin.last.col -= thin.doubled.col != INT_MAX;
    return suits_thin_walls(&thin) ? thin : blocks;
}
