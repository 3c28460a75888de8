#include "session.h"

#include "game.h"
#include "interview.h"
#include "messages.h"

#include "common/cli.h"
#include "common/input.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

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
    "  advise [ROOM]      rank the suggestions that you could make\n"
    "  grid               show the grid again\n"
    "  help, quit\n";

struct session {
    const struct view *view;
    struct game game;
    enum game_edit edit; /* what had happened to the file before the present line */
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

/* What the user must check comes after the grid, which may be taller than their window. */
static void finish_change(struct session *session, const char *verb, size_t index, char *fact)
{
    game_save(&session->game);
    view_print(session->view, session->game.notebook);
    printf("\n%s fact %zu: %s\n", verb, index + 1, fact);
    mzc_string_free(fact);
    game_warn_if_unsaved(&session->game);
}

/* A change could not be saved without overwriting the file, so it is not made at all. */
static bool may_change(const struct session *session)
{
    if (session->edit == GAME_FILE_BROKEN)
        cli_error("nothing was changed: mend %s, then enter the line again",
                  session->game.file.path);
    return session->edit != GAME_FILE_BROKEN;
}

static bool is_quoted_in(const char *message, const char *fact)
{
    for (const char *at = message; (at = strstr(at, fact)); at++)
        if (at > message && at[-1] == '(' && at[strlen(fact)] == ')')
            return true;
    return false;
}

/* A contradiction quotes facts by their lines in the file, which are not what `undo` goes by. */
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

static void add_line(struct session *session, const char *line)
{
    if (!may_change(session))
        return;
    size_t index = fact_count(session);
    mzc_report *report = messages_begin();
    mzc_status status =
        mzc_clue_notebook_add_line(session->game.notebook, line, strlen(line), report);
    messages_print(report, status);
    if (status != MZC_OK) {
        const mzc_diagnostic *last = mzc_report_get(report, mzc_report_count(report) - 1);
        refuse_line(session, last ? mzc_diagnostic_message(last) : "");
    } else if (fact_count(session) > index) {
        finish_change(session, "Noted as", index, format_fact(session, index));
    } else {
        game_save(&session->game);
        game_warn_if_unsaved(&session->game);
    }
    mzc_report_free(report);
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

/* The number of the fact that `undo` is to take back, or 0 after a message. */
static size_t choose_fact(const struct session *session, const char *argument)
{
    size_t count = fact_count(session), number = *argument ? strtoul(argument, NULL, 10) : count;
    if (session->edit == GAME_READ_AGAIN)
        cli_error("nothing was taken back, as the facts may have moved; see \"list\"");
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
    size_t number = may_change(session) ? choose_fact(session, argument) : 0;
    if (number == 0)
        return;
    char *fact = format_fact(session, number - 1);
    cli_must(mzc_clue_notebook_remove(session->game.notebook, number - 1));
    finish_change(session, "Took back", number - 1, fact);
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
    {"quit", quit, false},      {"q", quit, false},
};

static int count_words(const char *text)
{
    int count = 0;
    for (; *(text += strspn(text, INPUT_BLANKS)); count++)
        text += strcspn(text, INPUT_BLANKS);
    return count;
}

/* A line as long as a suggestion is never a command, so a player may be called Quinn, or Undo. */
static void obey(struct session *session, const char *line)
{
    size_t length = strcspn(line, INPUT_BLANKS);
    const char *argument = line + length + strspn(line + length, INPUT_BLANKS);
    session->edit = game_catch_up(&session->game);
    for (const struct command *command = commands; command < commands + COUNT_OF(commands);
         command++) {
        bool fits = command->takes_argument ? count_words(line) < SHORT_FORM_WORDS : !*argument;
        if (fits && strlen(command->name) == length &&
            strncasecmp(line, command->name, length) == 0) {
            command->run(session, argument);
            return;
        }
    }
    add_line(session, line);
}

static void play(struct session *session)
{
    const char *line = "";
    if (!session->game.file.path)
        cli_error("no FILE was given, so nothing is saved; the log is printed at the end");
    if (!session->game.notebook && !interview_run(&session->game, &line))
        return;
    show_grid(session, "");
    puts("\nEnter each suggestion as WHO CARD CARD CARD SHOWER [SHOWN], or \"help\".");
    game_warn_if_unsaved(&session->game);
    do {
        if (*line)
            obey(session, line);
    } while (!session->over && game_ask("> ", &line));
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
