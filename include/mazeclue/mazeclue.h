/* libmazeclue: the rules of a text maze and of Clue. This header includes all the others. */
#ifndef MAZECLUE_MAZECLUE_H
#define MAZECLUE_MAZECLUE_H

#include <mazeclue/clue.h>
#include <mazeclue/clue_bot.h>
#include <mazeclue/clue_game.h>
#include <mazeclue/common.h>
#include <mazeclue/export.h>
#include <mazeclue/maze.h>
#include <mazeclue/notebook.h>

#endif
