/* clue-check moves: lists where a move may end. */
#include "commands.h"

#include "common/cli.h"
#include "common/diagnostics.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { STATE_OPERAND, PLAYER_OPERAND, ROLL_OPERAND, OPERANDS };

/* Its range is for the library to judge. */
static bool read_number(const char *text, int *out)
{
    char *end;
    long number = strtol(text, &end, 10);
    *out = number > INT_MAX ? INT_MAX : number < INT_MIN ? INT_MIN : (int)number;
    return end != text && *end == '\0';
}

/* Says what is wrong and gives NULL, if the text is no state. */
static mzc_clue_state *read_state(const char *text, unsigned flags)
{
    mzc_report *report;
    cli_must(mzc_report_new(&report));
    mzc_clue_state *state;
    mzc_status status = mzc_clue_state_parse(text, strlen(text), flags, report, &state);
    diagnostics_print(stderr, "STATE", report, NULL);
    mzc_report_free(report);
    if (status != MZC_ERR_INPUT)
        cli_must(status);
    return state;
}

/* A player, roll or state that allows no move at all is also the first thing wrong with staying. */
static void explain_refusal(const struct request *request, const mzc_clue_state *state, int player,
                            int roll)
{
    char *sentence;
    cli_must(mzc_clue_explain_move(request->board, state, player, roll, state, request->flags,
                                   &sentence));
    cli_error("%s", sentence);
    mzc_string_free(sentence);
}

static int print_destinations(const struct request *request, const mzc_clue_state *state,
                              int player, int roll)
{
    mzc_clue_place places[MZC_CLUE_MAX_PLACES];
    size_t count;
    if (mzc_clue_list_destinations(request->board, state, player, roll, request->flags, places,
                                   COUNT_OF(places), &count) != MZC_OK) {
        explain_refusal(request, state, player, roll);
        return EXIT_TROUBLE;
    }
    for (size_t i = 0; i < count; i++) {
        char *pair;
        cli_must(mzc_clue_place_format(places[i], &pair));
        puts(pair);
        mzc_string_free(pair);
    }
    return EXIT_DONE;
}

int run_moves(const struct request *request)
{
    if (request->operand_count != OPERANDS)
        cli_usage_error("moves takes STATE PLAYER ROLL, with the state in quotes");
    const char *who = request->operands[PLAYER_OPERAND], *pips = request->operands[ROLL_OPERAND];
    int player, roll;
    if (!read_number(who, &player) && mzc_clue_player_find(who, &player) != MZC_OK)
        cli_usage_error("PLAYER must be 0 to 5 or a name such as Scarlet, not \"%s\"", who);
    if (!read_number(pips, &roll))
        cli_usage_error("ROLL must be a whole number, not \"%s\"", pips);

    mzc_clue_state *state = read_state(request->operands[STATE_OPERAND], request->flags);
    int status = state ? print_destinations(request, state, player, roll) : EXIT_TROUBLE;
    mzc_clue_state_free(state);
    return status;
}
