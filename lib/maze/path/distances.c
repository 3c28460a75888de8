/* The distance from one cell to all, by a breadth-first search. */
#include "maze/path/finder.h"

mzc_status mzc_maze_finder_distances(mzc_maze_finder *finder, mzc_cell from, uint32_t *out,
                                     size_t capacity)
{
    if (!finder || !out || !maze_contains(finder->maze, from))
        return MZC_ERR_ARGUMENT;
    const mzc_maze *maze = finder->maze;
    size_t cells = (size_t)maze->rows * (size_t)maze->cols;
    if (capacity < cells)
        return MZC_ERR_LIMIT;
    memset(out, 0xFF, cells * sizeof *out); /* That is MZC_MAZE_NO_WALK. */

    /* `out` has no border, so the queue holds each cell's index there as well as in the maze. */
    const int offsets_in_out[DIRECTIONS] = {-maze->cols, 1, maze->cols, -1};
    int *queue = finder->lists, *places = queue + finder->open_cells;
    queue[0] = maze_index(maze, from.row, from.col);
    places[0] = from.row * maze->cols + from.col;
    if (maze->tiles[queue[0]] == MZC_TILE_WALL)
        return MZC_OK;
    out[places[0]] = 0;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        if (head > 0 && (finder->links[queue[head]] & LINK_NO_THROUGH))
            continue;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int cell = queue[head] + finder->offsets[1 << direction];
            int place = places[head] + offsets_in_out[direction];
            if (maze->tiles[cell] == MZC_TILE_WALL || out[place] != MZC_MAZE_NO_WALK)
                continue;
            out[place] = out[places[head]] + 1;
            queue[tail] = cell;
            places[tail++] = place;
        }
    }
    return MZC_OK;
}
