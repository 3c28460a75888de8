/* The deal and the dice that a seed gives. A seed names a game in every release, so nothing here
 * may ever change. docs/clue-game.md lists the draws. */
#ifndef MZI_CLUE_GAME_CHANCE_H
#define MZI_CLUE_GAME_CHANCE_H

#include "clue_game/view.h"
#include "core/random.h"

/* Each seat has a stream of its own, so that its rolls do not depend on what the others do. */
struct dice {
    struct random streams[SEATS];
};

mzc_clue_deal mzi_deal(const mzc_clue_setup *setup, uint64_t seed);

/* The dice of a seed, after as many rolls of each seat as the view has. */
struct dice mzi_dice_after(const mzc_clue_view *view, uint64_t seed);

int mzi_roll(struct random *stream, int dice);

#endif
