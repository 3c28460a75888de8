/* Computer players of Clue, and the series of games in which players are compared. common.h gives
 * the conventions for errors and ownership. */
#ifndef MAZECLUE_CLUE_BOT_H
#define MAZECLUE_CLUE_BOT_H

#include <mazeclue/clue_game.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Computer players ---- */

/** A computer player. It knows only the view that it is given, so it is told of events through
 *  mzc_clue_view_update() or mzc_clue_view_add_event(). Its choice depends on that view and its own
 *  seed alone: one player can serve any number of seats and games, and learns nothing from them. */
typedef struct mzc_clue_bot mzc_clue_bot;

/** The static name of each kind of player, from the weakest at index 0, and NULL past the last. */
MZC_API const char *mzc_clue_bot_builtin_name(size_t index);

/** Makes the player of that name. Any other name is MZC_ERR_ARGUMENT. "novice" and "logician" are
 *  yardsticks, and play the same in every release. */
MZC_API mzc_status mzc_clue_bot_new(const char *name, uint64_t seed, mzc_clue_bot **out);

/** Frees a player. */
MZC_API void mzc_clue_bot_free(mzc_clue_bot *bot);

/** Chooses a legal action for the view's seat. It is MZC_ERR_STATE where
 *  mzc_clue_view_list_actions() has nothing. */
MZC_API mzc_status mzc_clue_bot_choose(mzc_clue_bot *bot, const mzc_clue_view *view,
                                       mzc_clue_action *out);

/** Makes the same choice, and writes it as advice for a person, with its reason. That is one
 *  sentence without a full stop, and safe to print. */
MZC_API mzc_status mzc_clue_bot_advise(mzc_clue_bot *bot, const mzc_clue_view *view,
                                       mzc_clue_action *action, char **out);

/* ---- Matches ---- */

/** Who sits where in one game of a match, and with which seeds. */
typedef struct mzc_clue_seating {
    uint64_t game_seed;
    int entrants[MZC_CLUE_PLAYERS];       /* for each seat, who plays it */
    uint64_t bot_seeds[MZC_CLUE_PLAYERS]; /* for each seat, a seed for its player */
} mzc_clue_seating;

/** Gives game `number` of the endless series that `seed` names, for 2 to 6 `entrants` who are
 *  numbered from 0. Each run of that many games has one shuffled order, turned by a seat each game,
 *  so that everybody has every seat once. The series is the same in every release. */
MZC_API mzc_status mzc_clue_match_seating(uint64_t seed, uint64_t number, int entrants,
                                          mzc_clue_seating *out);

#ifdef __cplusplus
}
#endif

#endif
