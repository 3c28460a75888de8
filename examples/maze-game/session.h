/* The course of a session, whatever its front end: questions, a maze, a game, and round again. */
#ifndef MAZE_GAME_SESSION_H
#define MAZE_GAME_SESSION_H

#include "front_end.h"

struct session {
    const struct front_end *front_end; /* NULL leaves the choice to session_run(). */
    uint64_t seed;                     /* of the next game */
    unsigned read_flags, view_flags;
};

/* Plays until the player has had enough, and returns the exit status. The first game is in the
 * maze at `path`, unless that is NULL; "-" stands for standard input. */
int session_run(struct session *session, const char *path);

#endif
