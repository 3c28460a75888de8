#include "session.h"

#include "bundled.h"
#include "fresh_maze.h"
#include "line_mode.h"
#include "maze-game/screen/full_screen.h"
#include "pasted_path.h"
#include "summary.h"

#include "common/ascii.h"
#include "common/cli.h"
#include "common/maze_file.h"
#include "common/screen/screen.h"
#include "common/system.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum stage { INVITE, CHOOSE, INVITE_AGAIN, LEAVE };

/* The end of input counts as no. */
static bool ask_yes_or_no(const struct session *session, const char *question)
{
    for (const char *answer; (answer = session->front_end->ask(question));) {
        if (ascii_is(answer, "y") || ascii_is(answer, "yes"))
            return true;
        if (ascii_is(answer, "n") || ascii_is(answer, "no"))
            return false;
        puts("Please answer y or n.");
    }
    return false;
}

static void play_game(struct session *session, struct maze_file *file)
{
    struct play play = play_begin(file, session->seed, session->view_flags);
    session->seed = system_seed();
    session->front_end->play(&play);
    summary_print(stdout, play.game);
    play_end(&play);
}

/* Plays one game, and frees `file`. */
static void play_file(struct session *session, struct maze_file file)
{
    if (file.warnings == 0 || session->front_end->ask("Press Enter to play all the same."))
        play_game(session, &file);
    maze_file_free(&file);
}

/* Reads the maze that a non-empty answer stands for, or says why not. */
static struct maze_file open_answer(const struct session *session, const struct bundled *bundled,
                                    const char *answer)
{
    bool is_number = answer[strspn(answer, "0123456789")] == '\0';
    size_t number = is_number ? strtoul(answer, NULL, 10) : 0;
    const char *listed = bundled_path(bundled, number);
    char path[PATH_MAX];
    if (number == bundled_fresh_number(bundled))
        return (struct maze_file){.maze = fresh_maze(session->seed)};
    if (listed)
        return maze_file_load(listed, 0);
    if (is_number && access(answer, F_OK) != 0)
        puts("No maze in the list has that number.");
    else if (!pasted_path(answer, path))
        puts("That is too long to be the name of a file.");
    else
        return maze_file_load(path, session->read_flags);
    return (struct maze_file){.status = EXIT_TROUBLE};
}

static enum stage choose_and_play(struct session *session)
{
    struct bundled *bundled = bundled_find();
    bundled_print(stdout, bundled);
    struct maze_file file = {0};
    while (!file.maze) {
        const char *answer =
            session->front_end->ask("Which maze? (a number or a file; Enter goes back)");
        if (!answer || *answer == '\0')
            break;
        file = open_answer(session, bundled, answer);
    }
    bundled_free(bundled);
    if (!file.maze)
        return INVITE;
    play_file(session, file);
    return INVITE_AGAIN;
}

static enum stage advance(struct session *session, enum stage stage)
{
    if (stage == CHOOSE)
        return choose_and_play(session);
    const char *question =
        stage == INVITE ? "Would you like to play a maze? (y/n)" : "Play again? (y/n)";
    return ask_yes_or_no(session, question) ? CHOOSE : LEAVE;
}

static const struct front_end *best_front_end(void)
{
#ifdef WITH_TUI
    if (screen_is_possible())
        return &full_screen;
#endif
    return &line_mode;
}

/* Once a maze has used up standard input, the keys must come from the terminal itself. */
static bool turn_to_terminal(void)
{
    if (freopen("/dev/tty", "r", stdin))
        return true;
    cli_error("the maze came from standard input, and there is no terminal to read moves from; "
              "name a maze file instead of -");
    return false;
}

int session_run(struct session *session, const char *path)
{
    struct maze_file file = {0};
    if (path) {
        file = maze_file_load_argument(path, session->read_flags, MAZE_FILE_CHECKED);
        if (!file.maze)
            return EXIT_REJECTED;
        if (strcmp(path, "-") == 0 && !turn_to_terminal()) {
            maze_file_free(&file);
            return EXIT_TROUBLE;
        }
    }
    if (!session->front_end)
        session->front_end = best_front_end();
    if (path)
        play_file(session, file);
    for (enum stage stage = path ? INVITE_AGAIN : INVITE; stage != LEAVE;)
        stage = advance(session, stage);
    return session->front_end->failed() ? EXIT_TROUBLE : EXIT_DONE;
}
