/* The rules of walking the corridors, each with the scenarios that test it. */
#include "clue/conformance/scenario.h"

/* clang-format off */
static const struct rule rules[] = {
    {"A token may walk as many steps as it rolled", .scenarios = {
        {MZC_CLUE_VALID, .each = EACH_ROLL},
    }},
    {"Every player leaves its start square and moves by the same rules", .scenarios = {
        {MZC_CLUE_VALID, .from = OWN_START, .each = EACH_MOVER},
        {MZC_CLUE_VALID, .to = ROOM, .each = EACH_MOVER},
        {MZC_CLUE_VALID, .from = ROOM, .each = LAST_MOVER},
        {MZC_CLUE_VALID, .from = ROOM, .to = PASSAGE_END, .spare = ANY_SPARE, .rolls = NO_ROLL,
         .each = LAST_MOVER},
        {MZC_CLUE_VALID, .from = ROOM, .to = SAME_PLACE, .rolls = NO_ROLL,
         .mutations = {mzi_begin_summoned}, .each = LAST_MOVER},
    }},
    {"A pair is the row and then the column", .scenarios = {
        {MZC_CLUE_VALID, .mutations = {mzi_fails_transposed}},
        {MZC_CLUE_INVALID, .mutations = {mzi_transpose}},
    }},
    {"A token may not walk more steps than it rolled", .scenarios = {
        {MZC_CLUE_TOO_FAR, .spare = {-1, -1}},
        {MZC_CLUE_TOO_FAR, .spare = {-2, -2}},
        {MZC_CLUE_TOO_FAR, .spare = {-1, -1}, .rolls = HIGHEST_ROLL},
        {MZC_CLUE_TOO_FAR, .spare = {-2, -2}, .rolls = HIGHEST_ROLL},
        {MZC_CLUE_TOO_FAR, .from = OWN_START, .spare = {-1, -1}},
        {MZC_CLUE_TOO_FAR, .spare = {-2, -2}, .each = LAST_MOVER},
    }},
    {"A walk that ends in a corridor uses the whole roll", .scenarios = {
        {MZC_CLUE_NO_EXACT_PATH, .spare = {1, 1}},
        {MZC_CLUE_NO_EXACT_PATH, .spare = {1, 1}, .rolls = HIGHEST_ROLL},
        {MZC_CLUE_NO_EXACT_PATH, .from = OWN_START, .spare = {1, 1}},
        {MZC_CLUE_NO_EXACT_PATH, .to = DOOR, .spare = {1, 1}},
    }},
    {"A walk need not be a shortest one", .scenarios = {
        {MZC_CLUE_VALID, .spare = {2, 2}, .extra = 1},
        {MZC_CLUE_VALID, .from = OWN_START, .spare = {2, 2}},
        {MZC_CLUE_VALID, .from = ROOM, .spare = {2, 2}},
        {MZC_CLUE_VALID, .spare = {4, NO_LIMIT}, .each = EACH_ROLL},
        {MZC_CLUE_VALID, .spare = {10, 10}, .rolls = HIGHEST_ROLL},
        /* A search that forgets to unmark visited cells most often fails if there is one walk. */
        {MZC_CLUE_VALID, .spare = {2, NO_LIMIT}, .mutations = {mzi_has_one_walk}, .extra = 3},
        {MZC_CLUE_VALID, .spare = {4, NO_LIMIT}, .mutations = {mzi_has_one_walk}, .extra = 5},
        {MZC_CLUE_VALID, .spare = {4, NO_LIMIT}, .rolls = HIGH_ROLL,
         .mutations = {mzi_has_one_walk}, .extra = 5},
        {MZC_CLUE_VALID, .spare = {6, NO_LIMIT}, .rolls = HIGHEST_ROLL,
         .mutations = {mzi_has_one_walk}, .extra = 3},
    }},
    {"A walk may lead away from its goal to get round a wall", .scenarios = {
        {MZC_CLUE_VALID, .mutations = {mzi_goes_round_wall}, .extra = 1},
    }},
    {"A walk may not step back: the right distance and parity are not enough", .scenarios = {
        {MZC_CLUE_NO_EXACT_PATH, .spare = {2, 2}, .extra = 1},
        {MZC_CLUE_NO_EXACT_PATH, .from = OWN_START, .spare = {2, 2}},
        {MZC_CLUE_NO_EXACT_PATH, .from = ROOM, .spare = {2, 2}},
    }},
    {"A walk may not enter a cell twice, even by a loop", .scenarios = {
        {MZC_CLUE_NO_EXACT_PATH, .spare = {4, NO_LIMIT}, .mutations = {mzi_has_loop_walk},
         .option = LOOP_AT_GOAL},
        {MZC_CLUE_NO_EXACT_PATH, .spare = {4, NO_LIMIT}, .mutations = {mzi_has_loop_walk},
         .option = LOOP_BETWEEN},
        {MZC_CLUE_NO_EXACT_PATH, .from = ROOM, .spare = {4, NO_LIMIT},
         .mutations = {mzi_has_loop_walk}, .option = LOOP_AT_GOAL},
        {MZC_CLUE_NO_EXACT_PATH, .from = ROOM, .spare = {4, NO_LIMIT},
         .mutations = {mzi_has_loop_walk}, .option = LOOP_BETWEEN},
    }},
    {"A walk may not cross the cell that it began on", .scenarios = {
        {MZC_CLUE_NO_EXACT_PATH, .spare = {4, NO_LIMIT}, .mutations = {mzi_has_loop_walk},
         .option = LOOP_AT_ORIGIN, .extra = 1},
    }},
    {"A token that can move may not end on the cell that it began on", .scenarios = {
        {MZC_CLUE_MUST_MOVE, .to = SAME_PLACE, .spare = ANY_SPARE},
        {MZC_CLUE_MUST_MOVE, .to = SAME_PLACE, .spare = {4, 4}, .mutations = {mzi_has_loop_walk},
         .option = LOOP_AT_ORIGIN},
        {MZC_CLUE_MUST_MOVE, .from = OWN_START, .to = SAME_PLACE, .spare = ANY_SPARE},
        {MZC_CLUE_MUST_MOVE, .to = SAME_PLACE, .spare = ANY_SPARE, .mutations = {mzi_block_exits},
         .option = ALL_BUT_LAST},
        {MZC_CLUE_MUST_MOVE, .from = DOOR, .to = SAME_PLACE, .spare = ANY_SPARE,
         .mutations = {mzi_block_exits}},
    }},
    {"Steps are never diagonal", .scenarios = {
        {MZC_CLUE_INVALID, .mutant = MUTANT_DIAGONAL},
        {MZC_CLUE_TOO_FAR, .mutant = MUTANT_DIAGONAL, .extra = 1},
    }},
    {"A walk may not cross walls or the squares of a room", .scenarios = {
        {MZC_CLUE_TOO_FAR, .mutant = MUTANT_OVER_WALLS},
        {MZC_CLUE_TOO_FAR, .mutant = MUTANT_OVER_ROOMS, .extra = 1},
    }},
    {"The edges of the board do not join", .scenarios = {
        {MZC_CLUE_TOO_FAR, .mutant = MUTANT_ROUND_EDGE, .rolls = LOW_ROLL},
        {MZC_CLUE_TOO_FAR, .mutant = MUTANT_TO_NEXT_ROW, .rolls = LOW_ROLL},
        {MZC_CLUE_TOO_FAR, .from = OWN_START, .mutant = MUTANT_ROUND_EDGE, .each = EACH_MOVER},
        {MZC_CLUE_TOO_FAR, .from = OWN_START, .mutant = MUTANT_TO_NEXT_ROW, .each = EACH_MOVER},
    }},
    {"A walk may not enter a start square, not even the mover's own", .scenarios = {
        {MZC_CLUE_START_SQUARE, .to = OWN_START, .each = EACH_MOVER},
        {MZC_CLUE_BAD_AFTER, .spare = {1, 1}, .mutations = {mzi_corrupt_goal},
         .option = ONTO_OTHERS_START},
        {MZC_CLUE_INVALID, .mutant = MUTANT_OVER_STARTS, .rolls = LOW_ROLL,
         .mutations = {mzi_vacate_starts}},
        {MZC_CLUE_INVALID, .mutant = MUTANT_OVER_OWN_START, .rolls = LOW_ROLL, .each = EACH_MOVER},
    }},
    {"A walk may not pass through another token", .scenarios = {
        {MZC_CLUE_BLOCKED, .mutations = {mzi_block_walk}, .each = EACH_OTHER},
        {MZC_CLUE_BLOCKED, .mutations = {mzi_block_walk}, .each = LAST_MOVER},
        {MZC_CLUE_BLOCKED, .rolls = HIGH_ROLL, .mutations = {mzi_block_walk}, .option = FIRST_STEP},
        {MZC_CLUE_BLOCKED, .rolls = HIGH_ROLL, .mutations = {mzi_block_walk},
         .option = MIDDLE_STEP},
        {MZC_CLUE_BLOCKED, .rolls = HIGH_ROLL, .mutations = {mzi_block_walk}, .option = LAST_STEP},
        {MZC_CLUE_BLOCKED, .mutations = {mzi_block_walk, mzi_block_second_walk}},
        {MZC_CLUE_BLOCKED, .spare = {2, 2}, .mutations = {mzi_block_walk, mzi_has_shorter_walk}},
        {MZC_CLUE_BLOCKED, .to = ROOM, .spare = {1, NO_LIMIT}, .mutations = {mzi_block_walk},
         .option = FIRST_STEP},
        {MZC_CLUE_BLOCKED, .from = ROOM, .rolls = HIGH_ROLL, .mutations = {mzi_block_walk},
         .option = LAST_STEP},
    }},
    {"A walk may go round another token", .scenarios = {
        {MZC_CLUE_VALID, .mutations = {mzi_block_walk}, .extra = 3},
        {MZC_CLUE_VALID, .spare = {2, 2}, .mutations = {mzi_block_walk, mzi_needs_detour},
         .extra = 1},
        {MZC_CLUE_VALID, .spare = {4, NO_LIMIT},
         .mutations = {mzi_block_walk, mzi_block_second_walk, mzi_needs_detour}},
        {MZC_CLUE_VALID, .to = ROOM, .spare = {2, NO_LIMIT},
         .mutations = {mzi_block_walk, mzi_needs_detour}, .option = FIRST_STEP},
        {MZC_CLUE_VALID, .mutations = {mzi_block_exits}, .option = ALL_BUT_FIRST},
    }},
    {"Two tokens may not share a corridor cell", .scenarios = {
        {MZC_CLUE_BAD_AFTER, .mutations = {mzi_block_goal}, .each = EACH_OTHER},
        {MZC_CLUE_BAD_AFTER, .from = ROOM, .to = DOOR, .mutations = {mzi_block_goal}},
        {MZC_CLUE_BAD_AFTER, .to = DOOR, .mutations = {mzi_block_goal}},
        {MZC_CLUE_BAD_BEFORE, .mutations = {mzi_block_origin}},
        {MZC_CLUE_BAD_BEFORE, .mutations = {mzi_stack_others}},
    }},
    {0},
};
/* clang-format on */

const struct rule *mzi_rules_of_walks(void)
{
    return rules;
}
