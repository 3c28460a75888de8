/* The folder of --record. Where these return false, errno says why. */
#ifndef CLUE_GAME_MATCH_RECORDS_H
#define CLUE_GAME_MATCH_RECORDS_H

#include <mazeclue/clue_game.h>

#include <inttypes.h>

/* This is the path of a record, as a format that takes the folder and the game's number. */
#define RECORD_PATH "%s/%06" PRIu64 ".game"

/* Makes the folder and those above it, as far as they are missing, and checks that it is one. */
bool records_make_folder(const char *folder);

/* Writes a game's record, in place of any older one. It leaves no part of a record behind. */
bool records_write(const char *folder, uint64_t number, const mzc_clue_game *game);

#endif
