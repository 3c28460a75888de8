#include "maze_carvers.h"

#include "bench.h"

#include <stdlib.h>
#include <string.h>

static int *allocate_ints(int count)
{
    return bench_allocate((size_t)count * sizeof(int));
}

/* Lists the cells two steps from `at` that hold `wanted`, and returns how many there are. */
static inline int list_neighbours(const char *grid, int size, int at, char wanted, int found[4])
{
    static const int down[] = {-1, 0, 1, 0}, right[] = {0, 1, 0, -1};
    int row = at / size, col = at % size, count = 0;
    for (int side = 0; side < 4; side++) {
        int r = row + 2 * down[side], c = col + 2 * right[side];
        if (r > 0 && r < size && c > 0 && c < size && grid[r * size + c] == wanted)
            found[count++] = r * size + c;
    }
    return count;
}

void baseline_backtracker(char *grid, int size)
{
    int *stack = allocate_ints(size * size / 4), top = 0;
    grid[stack[top++] = size + 1] = ' ';
    while (top > 0) {
        int at = stack[top - 1], options[4], count = list_neighbours(grid, size, at, 'X', options);
        if (count == 0) {
            top--;
            continue;
        }
        int next = stack[top++] = options[rand() % count];
        grid[(at + next) / 2] = grid[next] = ' ';
    }
    free(stack);
}

/* A cell that a walk has been in holds the side by which it was left, 0 to 3. */
static void walk_to_tree(char *grid, int size, int row, int col)
{
    while (grid[row * size + col] != ' ') {
        int side = rand() % 4;
        int r = row + 2 * ((side == 2) - (side == 0)), c = col + 2 * ((side == 1) - (side == 3));
        if (r > 0 && r < size && c > 0 && c < size) {
            grid[row * size + col] = (char)side;
            row = r;
            col = c;
        }
    }
}

void baseline_wilson(char *grid, int size)
{
    const int offsets[] = {-size, 1, size, -1};
    grid[size + 1] = ' ';
    for (int row = 1; row < size; row += 2)
        for (int col = 1; col < size; col += 2) {
            walk_to_tree(grid, size, row, col);
            for (int at = row * size + col; grid[at] != ' ';) {
                int step = offsets[(int)grid[at]];
                grid[at] = grid[at + step] = ' ';
                at += 2 * step;
            }
        }
}

/* A root holds the size of its set, negated. */
static int find_root(int *parents, int item)
{
    while (parents[item] >= 0) {
        if (parents[parents[item]] >= 0)
            parents[item] = parents[parents[item]];
        item = parents[item];
    }
    return item;
}

/* Returns false if the two were in one set already. */
static bool unite(int *parents, int first, int second)
{
    int a = find_root(parents, first), b = find_root(parents, second);
    if (a == b)
        return false;
    int larger = parents[a] < parents[b] ? a : b, smaller = a + b - larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return true;
}

void baseline_kruskal(char *grid, int size)
{
    int side = size / 2, *parents = allocate_ints(side * side), count = 0;
    int *walls = allocate_ints(2 * side * side); /* twice a room, plus 1 for its south wall */
    for (int room = 0; room < side * side; room++) {
        parents[room] = -1;
        if (room % side < side - 1)
            walls[count++] = 2 * room;
        if (room / side < side - 1)
            walls[count++] = 2 * room + 1;
    }
    for (int i = count - 1; i > 0; i--) {
        int other = rand() % (i + 1), wall = walls[other];
        walls[other] = walls[i];
        walls[i] = wall;
    }
    for (int i = 0; i < count; i++) {
        int room = walls[i] / 2, south = walls[i] % 2, step = south ? size : 1;
        if (unite(parents, room, room + (south ? side : 1))) {
            int at = (room / side * 2 + 1) * size + room % side * 2 + 1;
            grid[at] = grid[at + step] = grid[at + 2 * step] = ' ';
        }
    }
    free(walls);
    free(parents);
}

void baseline_prim(char *grid, int size)
{
    int *frontier = allocate_ints(size * size / 4), waiting = 0;
    frontier[waiting++] = (size / 2 | 1) * (size + 1);
    while (waiting > 0) {
        int chosen = rand() % waiting, at = frontier[chosen], found[4];
        frontier[chosen] = frontier[--waiting];
        grid[at] = ' ';
        int count = list_neighbours(grid, size, at, ' ', found);
        if (count > 0)
            grid[(at + found[rand() % count]) / 2] = ' ';
        for (count = list_neighbours(grid, size, at, 'X', found); count > 0;)
            grid[frontier[waiting++] = found[--count]] = '?';
    }
    free(frontier);
}

/* `corner` is the top left cell of an open chamber. Its height and width are in rooms. */
static void divide(char *corner, int size, int height, int width)
{
    if (height < 2 || width < 2)
        return;
    bool tall = height == width ? rand() % 2 : height > width;
    int cut = 1 + rand() % ((tall ? height : width) - 1), length = tall ? width : height;
    ptrdiff_t across = tall ? size : 1, along = tall ? 1 : size;
    char *wall = corner + (2 * cut - 1) * across;
    for (int i = 0; i < 2 * length - 1; i++)
        wall[i * along] = 'X';
    wall[2 * along * (rand() % length)] = ' ';
    divide(corner, size, tall ? cut : height, tall ? width : cut);
    divide(wall + across, size, tall ? height - cut : height, tall ? width : width - cut);
}

void baseline_division(char *grid, int size)
{
    for (int row = 1; row < size - 1; row++)
        memset(&grid[row * size + 1], ' ', (size_t)size - 2);
    divide(&grid[size + 1], size, size / 2, size / 2);
}
