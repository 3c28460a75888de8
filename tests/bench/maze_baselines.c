#include "maze_baselines.h"

#include "bench.h"

#include <stdlib.h>
#include <string.h>

char *baseline_carve(int size)
{
    static const int down[] = {-1, 0, 1, 0}, right[] = {0, 1, 0, -1};
    size_t area = (size_t)size * (size_t)size;
    char *grid = memset(bench_allocate(area), 'X', area);
    int *stack = bench_allocate(area / 4 * sizeof *stack), top = 0;
    grid[stack[top++] = size + 1] = ' ';
    while (top > 0) {
        int at = stack[top - 1], row = at / size, col = at % size, options[4], count = 0;
        for (int side = 0; side < 4; side++) {
            int r = row + 2 * down[side], c = col + 2 * right[side];
            if (r > 0 && r < size && c > 0 && c < size && grid[r * size + c] == 'X')
                options[count++] = r * size + c;
        }
        if (count == 0) {
            top--;
            continue;
        }
        int next = stack[top++] = options[rand() % count];
        grid[(at + next) / 2] = grid[next] = ' ';
    }
    free(stack);
    return grid;
}

int baseline_search(const char *grid, int stride, int rows, int start)
{
    const int offsets[] = {-stride, 1, stride, -1};
    size_t bytes = (size_t)stride * (size_t)rows * sizeof(int);
    int *distance = memset(bench_allocate(bytes), -1, bytes), *queue = bench_allocate(bytes);
    int head = 0, tail = 0;
    distance[queue[tail++] = start] = 0;
    for (; head < tail && grid[queue[head]] != 'E'; head++)
        for (int side = 0; side < 4; side++) {
            int next = queue[head] + offsets[side];
            if (grid[next] != 'X' && distance[next] < 0)
                distance[queue[tail++] = next] = distance[queue[head]] + 1;
        }
    int length = head < tail ? distance[queue[head]] : 0;
    free(distance);
    free(queue);
    return length;
}
