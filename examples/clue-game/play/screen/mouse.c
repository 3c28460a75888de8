#include "mouse.h"

#ifndef BUTTON5_PRESSED /* Old versions of ncurses cannot tell that the wheel is turned down. */
#define BUTTON5_PRESSED 0
#endif

void mouse_begin(void)
{
    mousemask(BUTTON1_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED, NULL);
    mouseinterval(0);
}

int mouse_or_key(int milliseconds, MEVENT *click)
{
    int key = milliseconds == SCREEN_FOREVER ? keys_read() : keys_read_within(milliseconds);
    if (key != KEY_MOUSE)
        return key == '\r' || key == KEY_ENTER ? ENTER : key;
    if (getmouse(click) != OK)
        return KEYS_REDRAW;
    if (click->bstate & BUTTON1_PRESSED)
        return KEY_MOUSE;
    if (click->bstate & BUTTON4_PRESSED)
        return KEY_UP;
    return click->bstate & BUTTON5_PRESSED ? KEY_DOWN : KEYS_REDRAW;
}
