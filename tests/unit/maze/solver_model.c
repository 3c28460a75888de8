#include "solver_model.h"

#include <math.h>

enum { NOWHERE = -1 };

#define SETTLED 1e-13
#define NEARLY_CERTAIN (1 - 1e-9) /* far above what a maze of this size can otherwise give */

struct model {
    int rows, cols, cells, start;
    mzc_maze_tile tiles[MODEL_CELLS];
    unsigned bit[MODEL_CELLS]; /* of a WARP1 */
    unsigned sets;
    double chance[MODEL_SETS][MODEL_CELLS], moves[MODEL_SETS][MODEL_CELLS];
    bool visited[MODEL_SETS][MODEL_CELLS], entered[MODEL_CELLS];
};

static bool is_landing(const struct model *model, int cell)
{
    return model->tiles[cell] != MZC_TILE_WALL && model->tiles[cell] != MZC_TILE_EXIT;
}

static bool is_armed(const struct model *model, unsigned used, int cell)
{
    return model->tiles[cell] == MZC_TILE_WARP2 || (model->bit[cell] & ~used);
}

static int step(const struct model *model, int cell, int direction)
{
    int row = cell / model->cols + (direction == MZC_SOUTH) - (direction == MZC_NORTH);
    int col = cell % model->cols + (direction == MZC_EAST) - (direction == MZC_WEST);
    if (row < 0 || row >= model->rows || col < 0 || col >= model->cols)
        return NOWHERE;
    return model->tiles[row * model->cols + col] == MZC_TILE_WALL ? NOWHERE
                                                                  : row * model->cols + col;
}

static double mean_of_landings(const struct model *model, const double *values, int except)
{
    double sum = 0, count = 0;
    for (int cell = 0; cell < model->cells; cell++) {
        if (cell != except && is_landing(model, cell)) {
            sum += values[cell];
            count++;
        }
    }
    return sum / count;
}

/* The value of walking onto a cell. */
static double arrive(const struct model *model, double (*values)[MODEL_CELLS], unsigned used,
                     int cell, double at_exit)
{
    if (model->tiles[cell] == MZC_TILE_EXIT)
        return at_exit;
    if (is_armed(model, used, cell))
        return mean_of_landings(model, values[used | model->bit[cell]], cell);
    return values[used][cell];
}

/* Values only ever rise from 0. */
static void settle(struct model *model, unsigned used, bool for_moves)
{
    double(*values)[MODEL_CELLS] = for_moves ? model->moves : model->chance;
    for (bool changed = true; changed;) {
        changed = false;
        for (int cell = 0; cell < model->cells; cell++) {
            double best = for_moves ? INFINITY : 0;
            for (int direction = 0; direction < 4 && is_landing(model, cell); direction++) {
                int to = step(model, cell, direction);
                if (to == NOWHERE || (for_moves && model->chance[used][cell] < NEARLY_CERTAIN))
                    continue;
                double value = arrive(model, values, used, to, !for_moves) + for_moves;
                if (for_moves ? value < best : value > best)
                    best = value;
            }
            changed = changed || best > values[used][cell] * (1 + SETTLED);
            values[used][cell] = best;
        }
    }
}

static void visit(struct model *model, unsigned used, int cell);

static void land(struct model *model, unsigned used, int except)
{
    for (int cell = 0; cell < model->cells; cell++)
        if (cell != except && is_landing(model, cell))
            visit(model, used, cell);
}

static void visit(struct model *model, unsigned used, int cell)
{
    if (model->visited[used][cell])
        return;
    model->visited[used][cell] = true;
    for (int direction = 0; direction < 4; direction++) {
        int to = step(model, cell, direction);
        if (to == NOWHERE)
            continue;
        model->entered[to] = true;
        if (is_armed(model, used, to))
            land(model, used | model->bit[to], to);
        else if (is_landing(model, to))
            visit(model, used, to);
    }
}

static unsigned findings_at(const struct model *model, int cell)
{
    unsigned found = 0;
    int sides = 0;
    for (int direction = 0; direction < 4 && is_landing(model, cell); direction++)
        sides += step(model, cell, direction) != NOWHERE;
    found |= sides == 1 ? MZC_FINDING_DEAD_END : sides > 2 ? MZC_FINDING_JUNCTION : 0;
    if (model->tiles[cell] == MZC_TILE_GOLD && !model->entered[cell])
        found |= MZC_FINDING_GOLD_OUT_OF_REACH;
    if (model->tiles[cell] == MZC_TILE_EXIT && !model->entered[cell])
        found |= MZC_FINDING_EXIT_OUT_OF_REACH;
    for (unsigned used = 0; used < model->sets; used++)
        if (model->visited[used][cell] && model->chance[used][cell] == 0)
            found |= MZC_FINDING_STRANDED;
    return found;
}

static int shortest(const struct model *model)
{
    int distance[MODEL_CELLS] = {0};
    distance[model->start] = 1;
    for (int length = 1; length < model->cells; length++)
        for (int i = 0; i < 4 * model->cells; i++) {
            int to = distance[i / 4] == length ? step(model, i / 4, i % 4) : NOWHERE;
            if (to != NOWHERE && model->tiles[to] == MZC_TILE_EXIT)
                return length;
            if (to != NOWHERE && !distance[to] && !is_armed(model, 0, to))
                distance[to] = length + 1;
        }
    return 0;
}

static void read_maze(struct model *model, const mzc_maze *maze)
{
    for (int cell = 0; cell < model->cells; cell++) {
        mzc_maze_tile *tile = &model->tiles[cell];
        mzc_maze_tile_at(maze, (mzc_cell){cell / model->cols, cell % model->cols}, tile);
        if (*tile == MZC_TILE_START1 || *tile == MZC_TILE_START2)
            model->start = cell;
        if (*tile == MZC_TILE_WARP1) {
            model->bit[cell] = model->sets;
            model->sets *= 2;
        }
    }
}

bool model_solve(const mzc_maze *maze, struct solution *out)
{
    struct model model = {mzc_maze_rows(maze), mzc_maze_cols(maze), .sets = 1};
    model.cells = model.rows * model.cols;
    if (model.cells > MODEL_CELLS || mzc_maze_tile_count(maze, MZC_TILE_WARP1) > MODEL_WARP1)
        return false;
    read_maze(&model, maze);
    for (unsigned used = model.sets; used-- > 0;) {
        settle(&model, used, false);
        settle(&model, used, true);
    }

    if (model.tiles[model.start] == MZC_TILE_START1) {
        *out = (struct solution){
            shortest(&model), model.chance[0][model.start], model.moves[0][model.start], {0}};
        visit(&model, 0, model.start);
    } else {
        *out = (struct solution){0,
                                 mean_of_landings(&model, model.chance[0], NOWHERE),
                                 mean_of_landings(&model, model.moves[0], NOWHERE),
                                 {0}};
        land(&model, 0, NOWHERE);
    }
    for (int cell = 0; cell < model.cells; cell++)
        out->findings[cell] = findings_at(&model, cell);
    return true;
}
