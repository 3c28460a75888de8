#include "maze_baselines.h"

#include "bench.h"

#include <stdlib.h>
#include <string.h>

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
