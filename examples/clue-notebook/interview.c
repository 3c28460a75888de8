#include "interview.h"

#include "messages.h"

#include "common/cli.h"
#include "common/input.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The lines that start a log, in their order there. */
enum part { COMMENTS, SUSPECTS, WEAPONS, ROOMS, OPEN, PLAYERS, HAND, PARTS };

static const char *const keywords[PARTS] = {
    [SUSPECTS] = "suspects", [WEAPONS] = "weapons", [ROOMS] = "rooms",
    [OPEN] = "open",         [PLAYERS] = "players", [HAND] = "hand",
};

/* The first words of lines that belong to the game itself. */
static const char *const words_of_play[] = {"suggest", "accuse", "has", "lacks", "list", "advise"};

static const char ask_for_players[] =
    "Who plays? Give the names in turn order, from the one who was dealt to first.\n"
    "  Ann, Bo, Cy, Di          or, with the sizes of their hands:  Ann=4, Bo=5, ...\n"
    "  open: Rope, Hall         first, if some cards lie face up\n"
    "  rooms: Attic, Cellar     first, for another deck; also suspects: and weapons:\n";

static const char ask_for_hand[] =
    "Who are you, and what do you hold? An empty line makes you a spectator.\n"
    "  %s: Plum, Rope, Hall, ...\n"
    "To mend the line before, give it again as players: NAME, NAME, ...\n";

struct interview {
    struct game *game;
    char *parts[PARTS]; /* each is NULL, or whole lines from malloc */
};

static char *join(const char *first, const char *second, const char *third)
{
    first = first ? first : "";
    size_t size = strlen(first) + strlen(second) + strlen(third) + 1;
    char *text = malloc(size);
    cli_must(text ? MZC_OK : MZC_ERR_MEMORY);
    snprintf(text, size, "%s%s%s", first, second, third);
    return text;
}

static void append(char **text, const char *more, const char *ending)
{
    char *longer = join(*text, more, ending);
    free(*text);
    *text = longer;
}

static bool starts_with_word(const char *line, const char *word)
{
    size_t length = strlen(word);
    return strncasecmp(line, word, length) == 0 && strchr(INPUT_BLANKS ":", line[length]);
}

/* Reads the parts as a log. Until there are players, two stand in, so that a deck can be checked.
 */
static mzc_clue_notebook *parse(char *const parts[PARTS])
{
    char *text = NULL;
    for (int part = 0; part < PARTS; part++)
        append(&text, parts[part] ? parts[part] : "", "");
    if (!parts[PLAYERS])
        append(&text, "players: A, B", "\n");
    mzc_clue_notebook *notebook;
    mzc_report *report = messages_begin();
    messages_end(report, mzc_clue_notebook_parse(text, strlen(text), 0, report, &notebook));
    free(text);
    return notebook;
}

/* Takes over `text` in place of what the part was, unless that makes a bad log. */
static void try_part(struct interview *interview, enum part part, char *text)
{
    char *old = interview->parts[part];
    interview->parts[part] = text;
    mzc_clue_notebook *notebook = parse(interview->parts);
    interview->parts[part] = notebook ? text : old;
    free(notebook ? old : text);
    if (!notebook || !interview->parts[PLAYERS]) {
        mzc_clue_notebook_free(notebook);
        return;
    }
    mzc_clue_notebook_free(interview->game->notebook);
    interview->game->notebook = notebook;
    game_save(interview->game);
    if (part == HAND)
        return;
    game_warn_if_unsaved(interview->game);
    if (part == PLAYERS)
        printf(ask_for_hand, mzc_clue_notebook_player_name(notebook, 0));
}

/* There are at least two names, so if no comma parts them, blanks do. */
static char *make_players_line(const char *names)
{
    char *text = join("players: ", "", "");
    bool has_commas = names[strcspn(names, ",#")] == ',';
    for (size_t length; !has_commas && names[length = strcspn(names, INPUT_BLANKS "#")];) {
        const char *next = names + length + strspn(names + length, INPUT_BLANKS);
        if (*next == '#')
            break;
        for (; length > 0; length--)
            append(&text, (char[]){*names++, '\0'}, length == 1 ? ", " : "");
        names = next;
    }
    append(&text, names, "\n");
    return text;
}

/* The part whose keyword starts the line, or PARTS. */
static enum part part_named_by(const char *line)
{
    enum part part = SUSPECTS;
    while (part < PARTS && !(starts_with_word(line, keywords[part]) && strchr(line, ':')))
        part++;
    return part;
}

static bool belongs_to_play(const char *line)
{
    for (size_t i = 0; i < COUNT_OF(words_of_play); i++)
        if (starts_with_word(line, words_of_play[i]))
            return true;
    return false;
}

static void print_question(const struct game *game)
{
    if (game->notebook)
        printf(ask_for_hand, mzc_clue_notebook_player_name(game->notebook, 0));
    else
        fputs(ask_for_players, stdout);
}

static void take_answer(struct interview *interview, const char *line)
{
    bool has_players = interview->parts[PLAYERS], has_colon = line[strcspn(line, ":#")] == ':';
    enum part part = part_named_by(line);
    if (*line == '#')
        try_part(interview, COMMENTS, join(interview->parts[COMMENTS], line, "\n"));
    else if (part < HAND || (part == HAND && has_players))
        try_part(interview, part, join(line, "\n", ""));
    else if (has_players && has_colon)
        try_part(interview, HAND, join("hand ", line, "\n"));
    else if (!has_players && !has_colon && strpbrk(line, INPUT_BLANKS ","))
        try_part(interview, PLAYERS, make_players_line(line));
    else
        print_question(interview->game);
}

static bool ask_questions(struct interview *interview, const char **next_line)
{
    struct game *game = interview->game;
    print_question(game);
    for (const char *line; !interview->parts[HAND];) {
        if (!game_ask(game->notebook ? "hand> " : "players> ", &line) ||
            strcasecmp(line, "quit") == 0 || strcasecmp(line, "q") == 0)
            return false;
        if (game->notebook && (*line == '\0' || belongs_to_play(line))) {
            *next_line = line;
            break;
        }
        take_answer(interview, line);
    }
    return true;
}

bool interview_run(struct game *game, const char **next_line)
{
    struct interview interview = {.game = game};
    struct contents known = game->file.known;
    if (known.length > 0)
        interview.parts[COMMENTS] =
            join(known.bytes, known.bytes[known.length - 1] == '\n' ? "" : "\n", "");
    bool stays = ask_questions(&interview, next_line);
    for (int part = 0; part < PARTS; part++)
        free(interview.parts[part]);
    return stays;
}
