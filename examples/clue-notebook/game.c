#include "game.h"

#include "messages.h"

#include "common/cli.h"
#include "common/input.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_LINE = 4096 };

/* ---- Input, and signals that end it ---- */

static const int ending_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
static volatile sig_atomic_t ended_by;

/* The program goes on to its usual end, so no save is cut short and no unsaved game is lost. A
 * read that is waiting starts again, and finds the end of the input. */
static void end_input(int signal_number)
{
    ended_by = signal_number;
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
}

/* Each is caught once, so a second ends the program at once. */
static void catch_ending_signals(void)
{
    struct sigaction action = {.sa_handler = end_input,
                               .sa_flags = (int)(SA_RESTART | SA_RESETHAND)};
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++)
        if (signal(ending_signals[i], SIG_IGN) != SIG_IGN)
            sigaction(ending_signals[i], &action, NULL);
}

bool game_ask(const char *prompt, const char **line)
{
    bool at_terminal = isatty(STDIN_FILENO);
    while (!ended_by) {
        if (at_terminal)
            fputs(prompt, stdout);
        enum input_result result = cli_flush() ? input_read(line) : INPUT_OVER;
        if (result == INPUT_OVER || ended_by)
            break;
        if (result == INPUT_LINE && strlen(*line) <= LONGEST_LINE)
            return true;
        cli_error("skipped a line of more than %d bytes", LONGEST_LINE);
    }
    if (at_terminal)
        putchar('\n');
    return false;
}

/* ---- The file ---- */

static bool has_only_comments(struct contents contents)
{
    static const char byte_order_mark[] = u8"\uFEFF";
    const char *text = contents.bytes ? contents.bytes : "";
    if (strlen(text) != contents.length)
        return false;
    if (strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0)
        text += strlen(byte_order_mark);
    while (*(text += strspn(text, INPUT_BLANKS "\n")) == '#')
        text += strcspn(text, "\r\n");
    return *text == '\0';
}

/* Takes over `contents`. The game changes only if they are a good log. */
static int adopt(struct game *game, struct contents contents)
{
    mzc_clue_notebook *notebook;
    mzc_report *report = messages_begin();
    mzc_status parsed =
        mzc_clue_notebook_parse(contents.bytes, contents.length, 0, report, &notebook);
    int status = messages_end_file(report, parsed, game->file.path);
    if (status != EXIT_DONE) {
        free(contents.bytes);
        return status;
    }
    mzc_clue_notebook_free(game->notebook);
    game->notebook = notebook;
    kept_file_learn(&game->file, contents);
    return EXIT_DONE;
}

int game_open(struct game *game, const char *path)
{
    *game = (struct game){.file.path = path};
    catch_ending_signals();
    if (!path)
        return EXIT_DONE;
    struct contents contents;
    const char *failure = kept_file_read(&game->file, &contents);
    if (failure) {
        cli_error("cannot read %s: %s", path, failure);
        return EXIT_TROUBLE;
    }
    if (!has_only_comments(contents))
        return adopt(game, contents);
    kept_file_learn(&game->file, contents);
    return EXIT_DONE;
}

enum game_edit game_catch_up(struct game *game)
{
    /* With unsaved changes, or a file that cannot be read, the next save says what is wrong. */
    struct contents now = {0};
    if (!game->file.path || *game->unsaved || kept_file_read(&game->file, &now) ||
        kept_file_knows(&game->file, now)) {
        free(now.bytes);
        return GAME_NOT_EDITED;
    }
    if (adopt(game, now) != EXIT_DONE)
        return GAME_FILE_BROKEN;
    cli_error("%s was changed meanwhile, and has been read again", game->file.path);
    return GAME_READ_AGAIN;
}

void game_save(struct game *game)
{
    if (!game->file.path)
        return;
    char *text;
    mzc_status status = mzc_clue_notebook_format(game->notebook, &text);
    const char *failure =
        status == MZC_OK ? kept_file_write(&game->file, text) : mzc_status_name(status);
    snprintf(game->unsaved, sizeof game->unsaved, "%s", failure ? failure : "");
    mzc_string_free(text);
}

void game_warn_if_unsaved(const struct game *game)
{
    if (!*game->unsaved)
        return;
    cli_error("cannot save %s: %s", game->file.path, game->unsaved);
    cli_error("the game is NOT SAVED, but goes on; the next change tries again");
}

static void print_log(const struct game *game)
{
    char *text;
    cli_must(mzc_clue_notebook_format(game->notebook, &text));
    fputs(text, stdout);
    if (!cli_flush()) /* the disk that is full may hold standard output too */
        fputs(text, stderr);
    mzc_string_free(text);
}

int game_close(struct game *game)
{
    if (*game->unsaved)
        game_save(game);
    if (*game->unsaved)
        cli_error("cannot save %s: %s; here is the whole log", game->file.path, game->unsaved);
    if (*game->unsaved || (game->notebook && !game->file.path))
        print_log(game);
    mzc_clue_notebook_free(game->notebook);
    free(game->file.known.bytes);
    if (ended_by && !*game->unsaved && cli_flush())
        raise(ended_by); /* the shell should learn what ended the program */
    return *game->unsaved || input_failed() ? EXIT_TROUBLE : EXIT_DONE;
}
