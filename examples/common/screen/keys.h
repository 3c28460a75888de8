/* Single keys from an open screen. */
#ifndef COMMON_SCREEN_KEYS_H
#define COMMON_SCREEN_KEYS_H

/* Besides bytes and the KEY_ codes of curses. */
enum {
    KEYS_OVER = -1,   /* Ctrl-D, or the terminal is gone */
    KEYS_REDRAW = -2, /* not a command: the screen needs drawing again */
};

enum { KEYS_ESCAPE = 0x1B };

/* Waits for a key. An escape sequence that stands for no known key is one KEYS_ESCAPE. */
int keys_read(void);

/* Drops keys until they have stopped coming for a moment, or for a few seconds at most. */
void keys_await_release(void);

#endif
