/* The referee turns actions into events, and adds the events that need no choice. */
#ifndef MZI_CLUE_GAME_REFEREE_H
#define MZI_CLUE_GAME_REFEREE_H

#include "clue_game/game.h"

/* Adds the event that needs no choice, if one is due. It is for a game whose events have been put
 * straight into its view, and may have stopped just short of one. */
mzc_status mzi_referee_catch_up(mzc_clue_game *game);

#endif
