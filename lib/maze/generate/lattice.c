#include "maze/generate/lattice.h"

#include <stdlib.h>

static int pick_edge_node(struct lattice *lattice)
{
    int along = pick(&lattice->random, lattice->height + lattice->width);
    int far_side = pick(&lattice->random, 2);
    if (along < lattice->height)
        return lattice_node(lattice, along, far_side * (lattice->width - 1));
    return lattice_node(lattice, far_side * (lattice->height - 1), along - lattice->height);
}

bool mzi_lattice_init(struct lattice *lattice, int rows, int cols, uint64_t seed)
{
    int height = (rows - 1) / 2, width = (cols - 1) / 2, stride = width + 2;
    *lattice = (struct lattice){height, width, {-stride, 1, stride, -1}, .random = {seed}};
    lattice->wide_row = rows % 2 ? height : pick(&lattice->random, height - 1);
    lattice->wide_col = cols % 2 ? width : pick(&lattice->random, width - 1);
    lattice->root = pick_edge_node(lattice);
    lattice->nodes = calloc((size_t)lattice_area(lattice), 1);
    for (int row = 0; lattice->nodes && row < height; row++)
        memset(&lattice->nodes[lattice_node(lattice, row, 0)], NODE_INSIDE | NODE_UNVISITED,
               (size_t)width);
    return lattice->nodes != NULL;
}

/* ---- Braiding ---- */

static bool is_dead_end(const struct lattice *lattice, int node)
{
    unsigned sides = lattice->nodes[node] & OPEN_SIDES;
    return sides && !(sides & (sides - 1));
}

bool mzi_lattice_braid(struct lattice *lattice, int percent)
{
    if (percent == 0)
        return true;
    int *ends = malloc((size_t)lattice_count(lattice) * sizeof *ends), count = 0;
    if (!ends)
        return false;
    for (int node = 0; node < lattice_area(lattice); node++)
        if (is_dead_end(lattice, node))
            ends[count++] = node;

    int wanted = (int)(((int64_t)count * percent + 50) / 100);
    for (int i = 0; i < count && wanted > 0; i++) {
        int node = pick_item(&lattice->random, ends, i, count);
        if (!is_dead_end(lattice, node))
            continue; /* opened from the other side */
        unsigned closed = lattice_sides(lattice, node, NODE_INSIDE) & ~lattice->nodes[node];
        int side = pick_side(&lattice->random, closed);
        wanted -= 1 + is_dead_end(lattice, node + lattice->offsets[side]);
        lattice_join(lattice, node, side);
    }
    free(ends);
    return true;
}

/* ---- Drawing ---- */

int mzi_lattice_cell(const struct lattice *lattice, const mzc_maze *maze, int node)
{
    int stride = lattice->offsets[MZC_SOUTH], row = node / stride - 1, col = node % stride - 1;
    return maze_index(maze, 2 * row + 1 + (row > lattice->wide_row),
                      2 * col + 1 + (col > lattice->wide_col));
}

/* Draws some nodes of a row, with the sides to their east and south. */
static void draw_nodes(const struct lattice *lattice, int first, int count, mzc_maze *maze)
{
    const uint8_t *nodes = &lattice->nodes[first];
    uint8_t *tiles = &maze->tiles[mzi_lattice_cell(lattice, maze, first)],
            *below = tiles + maze->stride;
    for (size_t i = 0; i < (size_t)count; i++) {
        unsigned node = nodes[i];
        tiles[2 * i] = MZC_TILE_FLOOR;
        tiles[2 * i + 1] = node >> MZC_EAST & 1 ? MZC_TILE_FLOOR : MZC_TILE_WALL;
        below[2 * i] = node >> MZC_SOUTH & 1 ? MZC_TILE_FLOOR : MZC_TILE_WALL;
    }
}

void mzi_lattice_draw(const struct lattice *lattice, mzc_maze *maze)
{
    int west = lattice->wide_col < lattice->width ? lattice->wide_col + 1 : lattice->width;
    for (int row = 0; row < lattice->height; row++) {
        int first = lattice_node(lattice, row, 0);
        draw_nodes(lattice, first, west, maze);
        if (west < lattice->width) {
            uint8_t *seam = &maze->tiles[mzi_lattice_cell(lattice, maze, first + west)] - 1;
            *seam = seam[-1];
            draw_nodes(lattice, first + west, lattice->width - west, maze);
        }
    }
    if (lattice->wide_row < lattice->height) {
        uint8_t *wall = &maze->tiles[maze_index(maze, 2 * lattice->wide_row + 2, 0)];
        memcpy(wall + maze->stride, wall, (size_t)maze->cols);
    }
}
