#include "session.h"

#include "game.h"
#include "interview.h"
#include "messages.h"

#include "common/ascii.h"
#include "common/cli.h"
#include "common/input.h"

#include <stdlib.h>
#include <string.h>

enum { SHORT_FORM_WORDS = 5 };

static const char help[] =
    "A suggestion is who made it, its three cards, who showed, and the card if seen.\n"
    "The beginning of a name is enough.\n"
    "  a pl kn lo c       Ann named Plum, Knife, Lounge, and Cy showed a card\n"
    "  b gr kn ha d kn    Bo named Green, Knife, Hall, and Di showed you the Knife\n"
    "  c gr wr ki -       nobody could show\n"
    "Any line of a log will do too:\n"
    "  hand Bo: White, Rope, Hall           has Ann: Ballroom\n"
    "  accuse Di: Plum, Rope, Study; wrong  lacks Cy: Plum, Rope\n"
    "  suggest Ann: Plum, Knife, Lounge; Cy shows    # and a comment\n"
    "Commands:\n"
    "  list               number the facts\n"
    "  undo [N]           take back the last fact, or fact N of the list\n"
    "  restore            put back what an edit of the file has removed\n"
    "  advise [ROOM]      rank the suggestions that you could make\n"
    "  grid               show the grid again\n"
    "  help, quit\n";

struct session {
    const struct view *view;
    struct game game;
    bool over;
};

static size_t fact_count(const struct session *session)
{
    return mzc_clue_notebook_fact_count(session->game.notebook);
}

static char *format_fact(const struct session *session, size_t index)
{
    char *text;
    cli_must(mzc_clue_notebook_format_fact(session->game.notebook, index, &text));
    return text;
}

/* The fact comes after the grid, which may be taller than the user's window. */
static void show_change(const struct session *session, const char *verb, size_t index,
                        const char *fact)
{
    view_print(session->view, session->game.notebook);
    printf("\n%s fact %zu: %s\n", verb, index + 1, fact);
}

static bool is_quoted_in(const char *message, const char *fact)
{
    for (const char *at = message; (at = strstr(at, fact)); at++)
        if (at > message && at[-1] == '(' && at[strlen(fact)] == ')')
            return true;
    return false;
}

/* The message about a contradiction quotes facts by line number, but `undo` takes the number of
 * a fact, so this gives those too. */
static void refuse_line(const struct session *session, const char *message)
{
    cli_error("that line was not noted");
    for (size_t i = 0; i < fact_count(session); i++) {
        char *fact = format_fact(session, i);
        if (is_quoted_in(message, fact))
            cli_error("\"undo %zu\" would take back %s", i + 1, fact);
        mzc_string_free(fact);
    }
}

/* Adds a line to the notebook without saving it, or says why not. */
static bool try_line(struct session *session, const char *line)
{
    mzc_report *report = messages_begin();
    mzc_status status =
        mzc_clue_notebook_add_line(session->game.notebook, line, strlen(line), report);
    messages_print(report, status);
    if (status != MZC_OK) {
        const mzc_diagnostic *last = mzc_report_get(report, mzc_report_count(report) - 1);
        refuse_line(session, last ? mzc_diagnostic_message(last) : "");
    }
    mzc_report_free(report);
    return status == MZC_OK;
}

static void add_line(struct session *session, const char *line)
{
    size_t index;
    do {
        index = fact_count(session);
        if (!game_may_change(&session->game, line) || !try_line(session, line))
            return;
    } while (!game_save(&session->game));
    if (fact_count(session) > index) {
        char *fact = format_fact(session, index);
        show_change(session, "Noted as", index, fact);
        mzc_string_free(fact);
    }
}

/* ---- Commands ---- */

static void list(struct session *session, const char *argument)
{
    (void)argument;
    if (fact_count(session) == 0)
        puts("There are no facts yet.");
    for (size_t i = 0; i < fact_count(session); i++) {
        char *fact = format_fact(session, i);
        printf("%3zu  %s\n", i + 1, fact);
        mzc_string_free(fact);
    }
}

static void refuse_stale_undo(void)
{
    cli_error("nothing was taken back, as the facts may have moved; see \"list\"");
}

/* The number of the fact that `undo` is to take back, or 0 after a message. */
static size_t choose_fact(const struct session *session, const char *argument)
{
    size_t count = fact_count(session), number = *argument ? strtoul(argument, NULL, 10) : count;
    if (session->game.file_state == GAME_FILE_READ_AGAIN)
        refuse_stale_undo();
    else if (count == 0)
        cli_error("there is no fact to take back");
    else if (argument[strspn(argument, "0123456789")] || number < 1 || number > count)
        cli_error("undo takes a number from 1 to %zu, not \"%s\"; see \"list\"", count, argument);
    else
        return number;
    return 0;
}

static void undo(struct session *session, const char *argument)
{
    size_t number = game_may_change(&session->game, "undo") ? choose_fact(session, argument) : 0;
    if (number == 0)
        return;
    char *fact = format_fact(session, number - 1);
    cli_must(mzc_clue_notebook_remove(session->game.notebook, number - 1));
    if (game_save(&session->game))
        show_change(session, "Took back", number - 1, fact);
    else
        refuse_stale_undo();
    mzc_string_free(fact);
}

static void restore(struct session *session, const char *argument)
{
    (void)argument;
    struct game *game = &session->game;
    size_t lost, restored;
    do {
        if (!game_may_change(game, "restore"))
            return;
        lost = game->edits.lost.count, restored = 0;
        for (size_t i = 0; i < lost; i++) {
            char *line = edits_lost_line(&game->edits, i);
            restored += try_line(session, line);
            free(line);
        }
    } while (restored > 0 && !game_save(game));
    if (restored > 0)
        view_print(session->view, game->notebook);
    printf("\nRestored %zu of %zu lost lines.\n", restored, lost);
    game->edits.has_new_losses = true; /* Any that were refused are named again. */
}

static void advise(struct session *session, const char *argument)
{
    struct view view = *session->view;
    view.room = *argument ? argument : view.room;
    view_print_advice(&view, session->game.notebook);
}

static void show_grid(struct session *session, const char *argument)
{
    (void)argument;
    view_print(session->view, session->game.notebook);
}

static void show_help(struct session *session, const char *argument)
{
    (void)session, (void)argument;
    fputs(help, stdout);
}

static void quit(struct session *session, const char *argument)
{
    (void)argument;
    session->over = true;
}

static const struct command {
    const char *name;
    void (*run)(struct session *session, const char *argument);
    bool takes_argument;
} commands[] = {
    {"list", list, false},      {"undo", undo, true},       {"advise", advise, true},
    {"grid", show_grid, false}, {"help", show_help, false}, {"?", show_help, false},
    {"quit", quit, false},      {"q", quit, false},         {"restore", restore, false},
};

static int count_words(const char *text)
{
    int count = 0;
    for (; *(text += strspn(text, INPUT_BLANKS)); count++)
        text += strcspn(text, INPUT_BLANKS);
    return count;
}

/* A line as long as a suggestion is never a command, so a player may be called Quinn, or Undo. */
static void run_line(struct session *session, const char *line)
{
    size_t length = strcspn(line, INPUT_BLANKS);
    const char *argument = line + length + strspn(line + length, INPUT_BLANKS);
    for (const struct command *command = commands; command < commands + COUNT_OF(commands);
         command++) {
        bool fits = command->takes_argument ? count_words(line) < SHORT_FORM_WORDS : !*argument;
        if (fits && ascii_span_is(line, length, command->name)) {
            command->run(session, argument);
            return;
        }
    }
    add_line(session, line);
}

static void play(struct session *session)
{
    char *first_line = NULL;
    if (!session->game.file.path)
        cli_error("no FILE was given, so nothing is saved; the log is printed at the end");
    if (!session->game.notebook && !interview_run(&session->game, &first_line))
        return;
    show_grid(session, "");
    puts("\nEnter each suggestion as WHO CARD CARD CARD SHOWER [SHOWN], or \"help\".");
    if (first_line && *first_line)
        run_line(session, first_line);
    free(first_line);
    for (const char *line; !session->over;) {
        game_warn(&session->game);
        if (!game_ask(&session->game, "> ", &line))
            break;
        if (*line)
            run_line(session, line);
    }
}

int session_run(const struct view *view, const char *path)
{
    struct session session = {.view = view};
    int status = game_open(&session.game, path);
    if (status == EXIT_DONE)
        play(&session);
    int closed = game_close(&session.game);
    return status == EXIT_DONE ? closed : status;
}
