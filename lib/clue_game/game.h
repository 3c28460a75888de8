/* The inside of a game: the full view, and what no view has. */
#ifndef MZI_CLUE_GAME_GAME_H
#define MZI_CLUE_GAME_GAME_H

#include "clue_game/chance.h"
#include "core/buffer.h"

enum { LONGEST_SEAT_NAME = 128 * 1024 };

struct mzc_clue_game {
    mzc_clue_view view;
    bool has_seed;
    uint64_t seed;
    struct dice dice;
    struct buffer names[SEATS]; /* each with its NUL, unless it is empty */
};

/* Makes a game with no seed and no events, for a deal that fits the set-up. Gives NULL if there is
 * no memory. */
mzc_clue_game *mzi_game_new(const mzc_clue_setup *setup, const mzc_clue_deal *deal);

/* As mzc_clue_game_set_name(), but it is MZC_ERR_LIMIT if the name is too long. */
mzc_status mzi_game_set_name(mzc_clue_game *game, int seat, struct span name);

/* Whether a deal gives each card to one holder, and each holder as many as the set-up says. */
bool mzi_is_deal(const mzc_clue_setup *setup, const mzc_clue_deal *deal);

#endif
