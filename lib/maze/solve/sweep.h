/* Between warps, walking holds no chance, so a way of playing is just a choice of goal for each
 * cell: an exit, or a warp. Given what each goal costs once it is walked onto, a sweep makes the
 * cheapest choice for every cell at once. */
#ifndef MZI_MAZE_SWEEP_H
#define MZI_MAZE_SWEEP_H

#include "maze/maze.h"

#include <math.h>

#define NOT_OFFERED ((double)INFINITY)

enum { NO_GOAL = -1 };

/* What lies ahead of a player. */
struct prospect {
    double chance; /* to win */
    double moves;  /* expected; INFINITY unless the win is certain */
};

/* A cell that the solver keeps track of: each warp, and the start. One more stands for all exits.
 */
struct goal {
    int cell;
    uint8_t tile;
    bool armed;            /* a warp that works; other landing cells can be walked through */
    bool was_armed;        /* scratch space for those who disarm it for a while */
    struct prospect after; /* of walking onto an exit or an armed WARP1 */

    double cost; /* given to a sweep, or NOT_OFFERED */

    /* Left by a sweep. */
    int followers;         /* how many cells chose this goal */
    double follower_steps; /* the sum of their distances from it */
    int choice, steps;     /* of a player who stands here; NO_GOAL if none is in reach */
};

struct sweep {
    mzc_maze *maze;
    struct goal *goals; /* by cell, and the exits last */
    int goal_count, start;
    uint8_t *initial_ways; /* how each cell behaves */
    uint8_t *ways;         /* left by a sweep: see way_direction() */
    int reached;           /* how many cells found a goal */
    bool out_of_memory;    /* since then, the results are rubbish, but safe to go on with */

    /* Scratch space. */
    struct offer *offers;
    struct visit *queue;
    size_t capacity;
};

/* Starts with every warp armed. It needs closing even if it fails. */
mzc_status mzi_sweep_open(struct sweep *sweep, const mzc_maze *maze);
void mzi_sweep_close(struct sweep *sweep);

/* Each cell chooses the goal for which cost plus `step_cost` for each step is least, and among
 * those the nearest. */
void mzi_sweep(struct sweep *sweep, double step_cost);

static inline struct goal *exit_goal(const struct sweep *sweep)
{
    return &sweep->goals[sweep->goal_count - 1];
}

#define FOR_EACH_GOAL(goal, sweep)                                                                 \
    for (struct goal * (goal) = (sweep)->goals; (goal) <= exit_goal(sweep); (goal)++)

/* For a cell that found a goal, `ways` holds this plus the direction of the first step. */
enum { WAY_FOUND = 4 };

static inline bool way_found(uint8_t way)
{
    return way & WAY_FOUND;
}

static inline mzc_direction way_direction(uint8_t way)
{
    return (mzc_direction)(way % DIRECTIONS);
}

#endif
