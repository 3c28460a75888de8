#include "full_screen.h"

#include "common/input.h"
#include "common/screen/keys.h"
#include "common/screen/screen.h"
#include "draw.h"
#include "maze-game/commands.h"
#include "maze-game/line_mode.h"
#include "maze-game/picture.h"
#include "maze-game/summary.h"
#include "page.h"
#include "scene.h"

#include <curses.h>
#include <limits.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

struct display {
    struct play *play;
    struct scene scene;
    struct page page;
    char *news;
};

/* An arrow that was still held down when the question came is no part of the answer. */
static const char *skip_arrows(const char *answer)
{
    while (answer[0] == KEYS_ESCAPE && (answer[1] == '[' || answer[1] == 'O') && answer[2])
        answer += 3;
    return answer;
}

static const char *ask(const char *question)
{
    tcflush(STDIN_FILENO, TCIFLUSH);
    const char *answer = line_mode.ask(question);
    return answer ? skip_arrows(answer) : NULL;
}

static const struct command *command_for(int key)
{
    switch (key) {
    case KEY_UP:
        return command_for_word("up");
    case KEY_DOWN:
        return command_for_word("down");
    case KEY_LEFT:
        return command_for_word("left");
    case KEY_RIGHT:
        return command_for_word("right");
    default:
        return key <= SCHAR_MAX ? command_for_key((char)key) : NULL;
    }
}

static void set_news(struct display *display, struct text *text)
{
    free(display->news);
    display->news = text_end(text);
}

static void greet(struct display *display)
{
    struct text text;
    text_begin(&text);
    palette_tell_goal(display->scene.palette, text.stream);
    fputc('\n', text.stream);
    play_tell_news(display->play, text.stream);
    set_news(display, &text);
}

/* `command` is NULL for a key that is none. */
static void obey(struct display *display, const struct command *command)
{
    struct text text;
    text_begin(&text);
    if (command)
        play_obey(display->play, command);
    else
        fputs("That key is not a command. Press ? for help.\n", text.stream);
    play_tell_news(display->play, text.stream);
    if (play_is_over(display->play))
        fputs(summary_ending(display->play->game), text.stream);
    set_news(display, &text);
}

static void turn_to(struct page *page, struct page other)
{
    *page = page->kind == other.kind ? (struct page){.kind = PAGE_NONE} : other;
}

/* The key that closes a page does nothing else, since the player could not see the maze. */
static void take_key(struct display *display, int key)
{
    const struct command *command = command_for(key);
    if (command && command->action == ACTION_HELP)
        turn_to(&display->page, (struct page){.kind = PAGE_HELP});
    else if (command && command->action == ACTION_LEGEND)
        turn_to(&display->page, (struct page){.kind = PAGE_LEGEND});
    else if (display->page.kind == PAGE_NONE)
        obey(display, command);
    else if (!page_scroll(&display->page, key))
        display->page.kind = PAGE_NONE;
}

static void show(struct display *display)
{
    if (display->page.kind == PAGE_NONE)
        scene_draw(&display->scene, display->news);
    else
        page_draw(&display->page, display->scene.palette);
}

static void take_keys(struct display *display)
{
    struct play *play = display->play;
    greet(display);
    show(display);
    play_start_clock(play);
    for (int key; !play_is_over(play) && (key = keys_read()) != KEYS_OVER;) {
        play_command_arrived(play);
        if (key != KEYS_REDRAW)
            take_key(display, key);
        show(display);
        play_command_done(play);
    }
}

/* The maze as the game left it goes above the summary, if the window can hold it. */
static void leave_keepsake(const struct play *play, const struct palette *palette)
{
    const mzc_maze *maze = mzc_maze_game_maze(play->game);
    if (mzc_maze_rows(maze) > LINES || mzc_maze_cols(maze) * palette->cell_width > COLS)
        return;
    putchar('\n');
    picture_print(stdout, palette, play);
}

static void play_on_screen(struct play *play)
{
    if (!screen_open()) {
        line_mode.play(play);
        return;
    }
    struct palette palette = palette_make(play, PALETTE_ALIGNED | PALETTE_STAND_INS);
    struct display display = {.play = play, .scene = {.play = play, .palette = &palette}};
    take_keys(&display);
    free(display.news);
    if (!play_is_over(play))
        input_end();
    if (mzc_maze_game_outcome(play->game) == MZC_MAZE_WON)
        keys_await_release();
    flushinp();
    screen_close();
    leave_keepsake(play, &palette);
}

const struct front_end full_screen = {.ask = ask, .play = play_on_screen, .failed = input_failed};
