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

/* Each warp has one of these, and so has the start. One more stands for all the exits. */
struct goal {
    int cell;
    uint8_t tile;
    bool armed;            /* a warp that works; other landing cells can be walked through */
    bool was_armed;        /* remembers `armed` while bounds.c disarms the warp */
    struct prospect after; /* the prospect on walking onto an exit or an armed WARP1 */

    double cost; /* what a sweep charges for this goal, or NOT_OFFERED if no cell may choose it */

    /* A sweep sets these. */
    int followers;         /* how many cells chose this goal */
    double follower_steps; /* the sum of their distances from it */
    int choice, steps;     /* the goal chosen from this cell, or NO_GOAL, and its distance */
};

struct sweep {
    mzc_maze *maze;
    struct goal *goals;    /* by cell, and the exits last */
    int goal_count, start; /* `start` is the index of the start's goal. */
    uint8_t *initial_ways; /* what `ways` holds before a sweep */
    uint8_t *ways;         /* the first step from each cell: see way_direction() */
    int reached;           /* how many cells found a goal */
    bool out_of_memory;    /* if set, the results are wrong, but safe to use */

    /* Scratch space. */
    struct offer *offers;
    struct visit *queue;
    size_t capacity;
};

/* Prepares for sweeps, with every warp armed. Close it even if this fails. */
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
