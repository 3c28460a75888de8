/* Five ways to join a lattice into a tree. None of them recurses. */
#include "maze/generate/carve.h"

#include "core/macros.h"

#include <stdlib.h>

/* ---- The backtracker: walk on to an unvisited node, and back up when there is none ---- */

/* This is a multiple of 1, 2, 3 and 4, so it divides evenly among any set of sides. */
enum { SIDE_PICKS = 12 };

struct fork {
    int node, depth;
};

struct choice {
    int16_t offset; /* looking it up by the side would make every step wait longer */
    uint8_t side_bit, back_bit;
};

/* Makes a table from a random number and a set of sides to one of those sides, so that the walk can
 * pick a side with no branch to mispredict. */
static void list_choices(const struct lattice *lattice,
                         struct choice choices[SIDE_PICKS][OPEN_SIDES + 1])
{
    for (unsigned sides = 1; sides <= OPEN_SIDES; sides++)
        for (int count = 0, side = 0; count < SIDE_PICKS; side = (side + 1) % DIRECTIONS)
            if (sides >> side & 1)
                choices[count++][sides] =
                    (struct choice){(int16_t)lattice->offsets[side], (uint8_t)(1 << side),
                                    (uint8_t)(1 << (side ^ 2))};
}

/* Only a node with another unvisited side is worth coming back to, so only those are stacked. The
 * depth of a node is its distance from the root, so the deepest is also the farthest. */
static bool backtrack(struct lattice *shared)
{
    struct lattice lattice = *shared; /* a copy can stay in registers while nodes are written */
    struct fork *forks = malloc((size_t)lattice_count(&lattice) * sizeof *forks);
    if (!forks)
        return false;
    struct choice choices[SIDE_PICKS][OPEN_SIDES + 1];
    list_choices(shared, choices);

    struct fork at = {lattice.root, 0}, deepest = at;
    lattice.nodes[at.node] = NODE_INSIDE;
    for (int stacked = 0; stacked >= 0;) {
        unsigned unvisited = lattice_sides(&lattice, at.node, NODE_UNVISITED);
        if (unvisited) {
            forks[stacked] = at;
            stacked += (unvisited & (unvisited - 1)) != 0;
            struct choice choice = choices[pick(&lattice.random, SIDE_PICKS)][unvisited];
            lattice.nodes[at.node] |= choice.side_bit;
            at = (struct fork){at.node + choice.offset, at.depth + 1};
            lattice.nodes[at.node] = NODE_INSIDE | choice.back_bit;
        } else {
            deepest = at.depth > deepest.depth ? at : deepest;
            if (--stacked >= 0)
                at = forks[stacked];
        }
    }
    free(forks);
    shared->random = lattice.random;
    if (lattice.wide_row == lattice.height && lattice.wide_col == lattice.width)
        shared->farthest = deepest.node; /* a doubled wall would make some steps longer */
    return true;
}

/* ---- Wilson: from each unvisited node, a random walk to the tree, without its loops ---- */

enum { LAST_SIDE_SHIFT = 6 };

static bool wilson(struct lattice *lattice)
{
    uint8_t *nodes = lattice->nodes;
    nodes[lattice->root] = NODE_INSIDE;
    for (int first = 0; first < lattice_area(lattice); first++) {
        /* Each node remembers only how it was last left, which forgets the loops. */
        for (int node = first; nodes[node] & NODE_UNVISITED;) {
            int side = pick(&lattice->random, DIRECTIONS), next = node + lattice->offsets[side];
            nodes[node] = (uint8_t)(NODE_INSIDE | NODE_UNVISITED | side << LAST_SIDE_SHIFT);
            node = nodes[next] & NODE_INSIDE ? next : node;
        }
        bool goes_on = nodes[first] & NODE_UNVISITED;
        nodes[first] &= (uint8_t)~NODE_UNVISITED;
        for (int node = first; goes_on;) {
            int side = nodes[node] >> LAST_SIDE_SHIFT;
            goes_on = nodes[node + lattice->offsets[side]] & NODE_UNVISITED;
            node = lattice_join(lattice, node, side);
        }
    }
    return true;
}

/* ---- Kruskal: take the walls in random order, and open each that parts two trees ---- */

/* `parents` holds 0 for the node that stands for its tree. */
static int find_tree(int *parents, int node)
{
    while (parents[node]) {
        int parent = parents[node];
        if (parents[parent])
            parents[node] = parents[parent];
        node = parents[node];
    }
    return node;
}

/* Lists the walls between nodes, each as its node times DIRECTIONS plus its side. */
static int list_walls(const struct lattice *lattice, int *walls)
{
    int count = 0;
    for (int node = 0; node < lattice_area(lattice); node++)
        for (int side = MZC_EAST; side <= MZC_SOUTH; side++)
            if (lattice->nodes[node] && lattice->nodes[node + lattice->offsets[side]])
                walls[count++] = node * DIRECTIONS + side;
    return count;
}

static bool kruskal(struct lattice *lattice)
{
    int *walls = malloc(2 * (size_t)lattice_count(lattice) * sizeof *walls);
    int *parents = calloc((size_t)lattice_area(lattice), sizeof *parents);
    int count = walls && parents ? list_walls(lattice, walls) : 0;
    for (int i = 0; i < count; i++)
        pick_item(&lattice->random, walls, i, count);
    for (int i = 0; i < count; i++) {
        int node = walls[i] / DIRECTIONS, side = walls[i] % DIRECTIONS;
        int a = find_tree(parents, node), b = find_tree(parents, node + lattice->offsets[side]);
        if (a != b) {
            parents[a < b ? b : a] = a < b ? a : b;
            lattice_join(lattice, node, side);
        }
    }
    free(walls);
    free(parents);
    return count > 0;
}

/* ---- Prim: grow one tree, each time by a random node next to it ---- */

enum { NODE_IN_TREE = 0x40 };

static bool prim(struct lattice *lattice)
{
    int *frontier = malloc((size_t)lattice_count(lattice) * sizeof *frontier), count = 0;
    if (!frontier)
        return false;
    int row = pick(&lattice->random, lattice->height);
    frontier[count++] = lattice_node(lattice, row, pick(&lattice->random, lattice->width));
    for (int taken = 0; taken < count; taken++) {
        int node = pick_item(&lattice->random, frontier, taken, count);
        lattice->nodes[node] = NODE_INSIDE | NODE_IN_TREE;
        unsigned joined = lattice_sides(lattice, node, NODE_IN_TREE);
        if (joined)
            lattice_join(lattice, node, mzi_pick_side(&lattice->random, joined));
        for (int side = 0; side < DIRECTIONS; side++) {
            int next = node + lattice->offsets[side];
            if (lattice->nodes[next] & NODE_UNVISITED) {
                lattice->nodes[next] = NODE_INSIDE;
                frontier[count++] = next;
            }
        }
    }
    free(frontier);
    return true;
}

/* ---- Division: part a chamber by a wall with one gap, and do the same in both halves ---- */

struct chamber {
    int corner;  /* the node at the top left */
    int size[2]; /* in nodes, eastwards and southwards */
};

/* Leaves the first half in `*chamber`, and returns the second. */
static struct chamber split(struct lattice *lattice, struct chamber *chamber)
{
    int *size = chamber->size;
    int axis = size[0] == size[1] ? pick(&lattice->random, 2) : size[1] > size[0];
    int across = lattice->offsets[MZC_EAST + axis], along = lattice->offsets[MZC_SOUTH - axis];
    int cut = 1 + pick(&lattice->random, size[axis] - 1);
    int gap = pick(&lattice->random, size[!axis]);
    lattice_join(lattice, chamber->corner + (cut - 1) * across + gap * along, MZC_EAST + axis);

    struct chamber second = *chamber;
    second.corner += cut * across;
    second.size[axis] -= cut;
    size[axis] = cut;
    return second;
}

/* The walls are all there from the start, so only their gaps need making. Each split shortens a
 * side, which bounds how many chambers can be waiting. */
static bool divide(struct lattice *lattice)
{
    struct chamber *waiting = malloc((size_t)(lattice->height + lattice->width) * sizeof *waiting);
    if (!waiting)
        return false;
    waiting[0] = (struct chamber){lattice_node(lattice, 0, 0), {lattice->width, lattice->height}};
    for (int count = 1; count > 0;) {
        struct chamber *last = &waiting[count - 1];
        if (last->size[0] * last->size[1] == 1)
            count--;
        else
            waiting[count++] = split(lattice, last);
    }
    free(waiting);
    return true;
}

static const struct {
    const char *name;
    bool (*carve)(struct lattice *lattice);
} algorithms[] = {
    [MZC_MAZE_BACKTRACKER] = {"backtracker", backtrack}, [MZC_MAZE_WILSON] = {"wilson", wilson},
    [MZC_MAZE_KRUSKAL] = {"kruskal", kruskal},           [MZC_MAZE_PRIM] = {"prim", prim},
    [MZC_MAZE_DIVISION] = {"division", divide},
};

const char *mzc_maze_algorithm_name(mzc_maze_algorithm algorithm)
{
    return (size_t)algorithm < COUNT_OF(algorithms) ? algorithms[algorithm].name : NULL;
}

bool mzi_lattice_carve(struct lattice *lattice, mzc_maze_algorithm algorithm)
{
    return algorithms[algorithm].carve(lattice);
}
