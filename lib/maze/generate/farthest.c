/* A breadth-first search of a tree, one level at a time. A tree has no loops, so the search marks
 * nothing: the children of a node lie behind all its open sides but the one that it was entered by.
 * A table lists them, which spares a branch for each side that no processor could predict. */
#include "maze/generate/farthest.h"

#include <stdlib.h>

/* A visit is a node times SIDE_SETS, plus the set of sides on which it may have children. */
enum { SIDE_SETS = OPEN_SIDES + 1 };

struct children {
    int steps[DIRECTIONS]; /* from the parent's node times SIDE_SETS to each child's visit */
    int count;
};

/* The order is that of the search in furnish.c, so that both settle a tie in the same way. */
static struct children list_children(const struct lattice *lattice, unsigned sides)
{
    struct children children = {.count = 0};
    for (int back = 0; back < DIRECTIONS; back++)
        if (sides >> (back ^ 2) & 1)
            children.steps[children.count++] =
                -lattice->offsets[back] * SIDE_SETS + (OPEN_SIDES ^ 1 << back);
    return children;
}

/* Lists the level below `level` in `below`, and returns its length. Every node writes DIRECTIONS
 * visits, and those that are not children are overwritten by the next node's. */
static int descend(const uint8_t *nodes, const struct children table[restrict SIDE_SETS],
                   const int *level, int length, int *restrict below)
{
    int *end = below;
    for (int i = 0; i < length; i++) {
        unsigned visit = (unsigned)level[i], node = visit / SIDE_SETS;
        const struct children *children = &table[nodes[node] & visit % SIDE_SETS];
        for (int child = 0; child < DIRECTIONS; child++)
            end[child] = (int)node * SIDE_SETS + children->steps[child];
        end += children->count;
    }
    return (int)(end - below);
}

bool mzi_lattice_find_farthest(struct lattice *lattice)
{
    /* A level may be nearly as long as the lattice, but little of this is ever touched. */
    size_t room = (size_t)lattice_count(lattice) + DIRECTIONS;
    int *levels = malloc(2 * room * sizeof *levels);
    if (!levels)
        return false;
    struct children table[SIDE_SETS];
    for (unsigned sides = 0; sides < SIDE_SETS; sides++)
        table[sides] = list_children(lattice, sides);

    int *level = levels, *below = levels + room;
    level[0] = lattice->root * SIDE_SETS + OPEN_SIDES;
    for (int length = 1; length > 0;) {
        lattice->farthest = level[length - 1] / SIDE_SETS;
        length = descend(lattice->nodes, table, level, length, below);
        int *done = level;
        level = below;
        below = done;
    }
    free(levels);
    return true;
}
