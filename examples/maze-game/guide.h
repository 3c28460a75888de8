/* Knows the way out. An analysis can take seconds in a large maze, so it is put off until there is
 * a question that needs it. */
#ifndef MAZE_GAME_GUIDE_H
#define MAZE_GAME_GUIDE_H

#include <mazeclue/maze.h>

#include <stdbool.h>

/* Starts as all zeros, and serves one maze. */
struct guide {
    mzc_maze_analysis *analysis;
    bool gave_up;
};

enum advice { ADVICE_STEP, ADVICE_NO_WAY_OUT, ADVICE_TOO_HARD };

/* For a game that is not over. Sets `step` with ADVICE_STEP. */
enum advice guide_advise(struct guide *guide, const mzc_maze_game *game, mzc_direction *step);

void guide_end(struct guide *guide);

#endif
