/* clue-check show and validate --explain: asks the library what belongs in a picture. */
#include "explain.h"

#include "common/board/picture.h"

#include "common/cli.h"
#include "common/export.h"

#include <stdio.h>
#include <string.h>

static void set_states(struct picture *picture, const mzc_clue_state *before,
                       const mzc_clue_state *after)
{
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++) {
        cli_must(mzc_clue_state_get(before, player, &picture->before[player]));
        cli_must(mzc_clue_state_get(after, player, &picture->after[player]));
    }
}

static void print_picture(struct picture *picture)
{
    picture->canvas = canvas_new(picture->board);
    draw_floor(picture);
    draw_marks(picture);
    draw_labels(picture);
    canvas_print(&picture->canvas);
    putchar('\n');
    print_legend(picture);
    canvas_free(&picture->canvas);
}

/* ---- A case ---- */

static void find_walk(struct picture *picture, const mzc_clue_case *move, unsigned flags)
{
    struct place_list *walk = &picture->walk;
    cli_must((picture->verdict == MZC_CLUE_VALID ? mzc_clue_find_walk : mzc_clue_find_failed_walk)(
        picture->board, mzc_clue_case_before(move), picture->player, picture->roll,
        mzc_clue_case_after(move), flags, walk->places, COUNT_OF(walk->places), &walk->count));
    /* Staying, or taking a passage, leaves no steps to draw. */
    if (walk->count == 1 || picture->roll == 0)
        walk->count = 0;
}

/* Where no walk can show what went wrong, it helps to see what would have been right. */
static bool wants_reach(const struct picture *picture)
{
    switch (picture->verdict) {
    case MZC_CLUE_NO_PASSAGE:
    case MZC_CLUE_MUST_ROLL:
    case MZC_CLUE_START_SQUARE:
    case MZC_CLUE_NO_EXACT_PATH:
        return true;
    default:
        return picture->verdict == MZC_CLUE_TOO_FAR && picture->walk.count == 0;
    }
}

void show_case(const struct request *request, const mzc_clue_case *move, mzc_clue_verdict verdict)
{
    const mzc_clue_state *before = mzc_clue_case_before(move);
    struct picture picture = {
        .board = request->board,
        .player = mzc_clue_case_player(move),
        .roll = mzc_clue_case_roll(move),
        .verdict = verdict,
    };
    set_states(&picture, before, mzc_clue_case_after(move));
    find_walk(&picture, move, request->flags);
    picture.shows_reach =
        wants_reach(&picture) &&
        find_destinations(request, before, picture.player, picture.roll, &picture.reach);
    print_picture(&picture);
    putchar('\n');
}

/* ---- A state ---- */

typedef void printer(struct picture *picture, const mzc_clue_state *state);

static void print_text(struct picture *picture, const mzc_clue_state *state)
{
    set_states(picture, state, state);
    print_picture(picture);
}

static void print_svg(struct picture *picture, const mzc_clue_state *state)
{
    const struct place_list *reach = &picture->reach;
    char *text;
    export_print(
        mzc_clue_board_export_svg(picture->board, state, reach->places, reach->count, &text),
        &text);
}

static void print_yaml(struct picture *picture, const mzc_clue_state *state)
{
    char *text;
    export_print(mzc_clue_board_export_yaml(picture->board, &text), &text);
    export_print(mzc_clue_state_export_yaml(state, &text), &text);
}

static printer *choose_printer(const struct request *request)
{
    if (!request->format || strcmp(request->format, "text") == 0)
        return print_text;
    if (strcmp(request->format, "svg") == 0)
        return print_svg;
    if (strcmp(request->format, "yaml") != 0)
        cli_usage_error("--format must be text, svg or yaml, not \"%s\"", request->format);
    if (request->player)
        cli_usage_error("--player and --roll need --format text or svg; moves lists the places");
    export_require_yaml();
    return print_yaml;
}

static void check_usage(const struct request *request)
{
    if (request->operand_count > 1)
        cli_usage_error("show takes one STATE, in quotes");
    if (!request->player != !request->roll)
        cli_usage_error("--player and --roll go together");
}

static mzc_clue_state *choose_state(const struct request *request)
{
    if (request->operand_count > 0)
        return read_state(request->operands[0], request->flags);
    mzc_clue_state *start;
    cli_must(mzc_clue_state_new(request->board, &start));
    return start;
}

/* The library finds fault with a state only as part of a move, so this asks about standing still,
 * and leaves the move out of the answer. */
static bool check_state(const struct request *request, const mzc_clue_state *state)
{
    static const char of_move[] = "before the move, ";
    mzc_clue_verdict verdict;
    cli_must(mzc_clue_check_move(request->board, state, 0, 0, state, request->flags, &verdict));
    if (verdict != MZC_CLUE_BAD_BEFORE)
        return true;
    char *sentence;
    cli_must(mzc_clue_explain_move(request->board, state, 0, 0, state, request->flags, &sentence));
    size_t length = strlen(of_move);
    cli_error("%s", sentence + (strncmp(sentence, of_move, length) == 0 ? length : 0));
    mzc_string_free(sentence);
    return false;
}

int run_show(const struct request *request)
{
    check_usage(request);
    printer *print = choose_printer(request);
    struct picture picture = {.board = request->board, .shows_reach = request->player != NULL};
    if (picture.shows_reach) {
        picture.player = read_player("--player", request->player);
        picture.roll = read_roll("--roll", request->roll);
    }
    mzc_clue_state *state = choose_state(request);
    bool possible = state && check_state(request, state);
    if (possible && picture.shows_reach)
        possible = find_destinations(request, state, picture.player, picture.roll, &picture.reach);
    if (possible)
        print(&picture, state);
    mzc_clue_state_free(state);
    return possible ? EXIT_DONE : EXIT_TROUBLE;
}
