/* The rules of numbers, possible states and other players' tokens, each with the scenarios that
 * test it. */
#include "clue/conformance/scenario.h"

/* clang-format off */
static const struct rule rules[] = {
    {"Players are numbered 0 to 5", .scenarios = {
        {MZC_CLUE_BAD_PLAYER, .mutations = {mzi_renumber_player}, .option = MZC_CLUE_PLAYERS},
        {MZC_CLUE_BAD_PLAYER, .mutations = {mzi_renumber_player}, .option = -1},
        {MZC_CLUE_BAD_PLAYER, .mutations = {mzi_renumber_player}, .option = -MZC_CLUE_PLAYERS,
         .each = LAST_MOVER},
        {MZC_CLUE_BAD_PLAYER, .mutations = {mzi_renumber_player}, .option = 1, .each = LAST_MOVER},
    }},
    {"A roll of two dice is 2 to 12",
     .without = MZC_CLUE_ONE_DIE, .scenarios = {
        {MZC_CLUE_BAD_ROLL, .rolls = ONE_TOO_LOW},
        {MZC_CLUE_BAD_ROLL, .to = ROOM, .rolls = ONE_TOO_LOW},
        {MZC_CLUE_BAD_ROLL, .rolls = ONE_TOO_HIGH},
        {MZC_CLUE_BAD_ROLL, .to = ROOM, .spare = {1, NO_LIMIT}, .rolls = ONE_TOO_HIGH},
    }},
    {"A roll of one die is 1 to 6",
     .with = MZC_CLUE_ONE_DIE, .scenarios = {
        {MZC_CLUE_BAD_ROLL, .rolls = ONE_TOO_HIGH},
        {MZC_CLUE_BAD_ROLL, .to = ROOM, .spare = {1, NO_LIMIT}, .rolls = ONE_TOO_HIGH},
    }},
    {"A roll is never negative", .scenarios = {
        {MZC_CLUE_BAD_ROLL, .mutations = {mzi_negate_roll}},
        {MZC_CLUE_BAD_ROLL, .from = ROOM, .to = PASSAGE_END, .spare = ANY_SPARE,
         .mutations = {mzi_negate_roll}},
    }},
    {"A token may not end on a wall, or on a square inside a room", .scenarios = {
        {MZC_CLUE_BAD_AFTER, .spare = {1, 1}, .mutations = {mzi_corrupt_goal}, .option = ONTO_WALL},
        {MZC_CLUE_BAD_AFTER, .to = DOOR, .spare = {1, 1}, .mutations = {mzi_corrupt_goal},
         .option = ONTO_ROOM_CELL},
    }},
    {"Rows and columns outside the grid, negative ones too, are off the board", .scenarios = {
        {MZC_CLUE_BAD_AFTER, .spare = {1, 1}, .mutations = {mzi_corrupt_goal}, .option = OVER_EDGE},
        {MZC_CLUE_BAD_AFTER, .mutations = {mzi_corrupt_goal}, .option = ROW_FROM_END},
        {MZC_CLUE_BAD_AFTER, .mutations = {mzi_corrupt_goal}, .option = COL_FROM_END},
        {MZC_CLUE_BAD_AFTER, .mutations = {mzi_corrupt_goal}, .option = ROW_NEGATED},
        {MZC_CLUE_BAD_AFTER, .mutations = {mzi_corrupt_goal}, .option = COL_NEGATED},
        {MZC_CLUE_BAD_AFTER, .mutations = {mzi_corrupt_goal}, .option = ROW_PAST_END},
        {MZC_CLUE_BAD_AFTER, .mutations = {mzi_corrupt_goal}, .option = COL_PAST_END},
        {MZC_CLUE_BAD_AFTER, .mutations = {mzi_corrupt_goal}, .option = ROW_PAST_BYTE},
    }},
    {"A room must be one that the board has, and its flag S or V", .scenarios = {
        {MZC_CLUE_BAD_AFTER, .to = ROOM, .mutations = {mzi_corrupt_goal}, .option = UNKNOWN_ROOM},
        {MZC_CLUE_BAD_AFTER, .to = ROOM, .mutations = {mzi_corrupt_goal}, .option = UNKNOWN_FLAG},
    }},
    {"The mover must begin in a place where it can be", .scenarios = {
        {MZC_CLUE_BAD_BEFORE, .spare = {1, 1}, .mutations = {mzi_corrupt_origin},
         .option = ONTO_WALL},
        {MZC_CLUE_BAD_BEFORE, .from = DOOR, .spare = {1, 1}, .mutations = {mzi_corrupt_origin},
         .option = ONTO_ROOM_CELL},
        {MZC_CLUE_BAD_BEFORE, .spare = {1, 1}, .mutations = {mzi_corrupt_origin},
         .option = ONTO_OTHERS_START},
        {MZC_CLUE_BAD_BEFORE, .spare = {1, 1}, .mutations = {mzi_corrupt_origin},
         .option = OVER_EDGE},
        {MZC_CLUE_BAD_BEFORE, .mutations = {mzi_corrupt_origin}, .option = ROW_FROM_END},
        {MZC_CLUE_BAD_BEFORE, .from = ROOM, .mutations = {mzi_corrupt_origin},
         .option = UNKNOWN_FLAG},
        {MZC_CLUE_BAD_BEFORE, .from = ROOM, .to = SAME_PLACE, .rolls = NO_ROLL,
         .mutations = {mzi_begin_summoned, mzi_corrupt_origin, mzi_corrupt_goal},
         .option = UNKNOWN_ROOM},
    }},
    {"The tokens that do not move must also be in places where they can be", .scenarios = {
        {MZC_CLUE_BAD_BEFORE, .mutations = {mzi_corrupt_other}, .option = ONTO_WALL,
         .each = EACH_OTHER},
        {MZC_CLUE_BAD_BEFORE, .mutations = {mzi_corrupt_other}, .option = ONTO_ROOM_CELL},
        {MZC_CLUE_BAD_BEFORE, .mutations = {mzi_corrupt_other}, .option = ONTO_OTHERS_START},
        {MZC_CLUE_BAD_BEFORE, .mutations = {mzi_corrupt_other}, .option = ROW_FROM_END},
        {MZC_CLUE_BAD_BEFORE, .mutations = {mzi_corrupt_other}, .option = ROW_PAST_END},
        {MZC_CLUE_BAD_BEFORE, .mutations = {mzi_corrupt_other}, .option = UNKNOWN_ROOM},
        {MZC_CLUE_BAD_BEFORE, .mutations = {mzi_corrupt_other}, .option = UNKNOWN_FLAG},
    }},
    {"Only the mover's pair may change", .scenarios = {
        {MZC_CLUE_OTHER_PLAYER_MOVED, .mutations = {mzi_change_other}, .option = OTHER_LEAVES_START,
         .each = EACH_MOVER},
        {MZC_CLUE_OTHER_PLAYER_MOVED, .mutations = {mzi_change_other}, .option = OTHER_CHANGES_ROW},
        {MZC_CLUE_OTHER_PLAYER_MOVED, .mutations = {mzi_change_other}, .option = OTHER_CHANGES_COL},
        {MZC_CLUE_OTHER_PLAYER_MOVED, .mutations = {mzi_change_other},
         .option = OTHER_CHANGES_ROOM},
        {MZC_CLUE_OTHER_PLAYER_MOVED, .mutations = {mzi_change_other}, .option = OTHERS_SWAP},
        {MZC_CLUE_OTHER_PLAYER_MOVED, .to = ROOM, .mutations = {mzi_change_other},
         .option = OTHER_LEAVES_START},
        {MZC_CLUE_OTHER_PLAYER_MOVED, .from = ROOM, .to = PASSAGE_END, .spare = ANY_SPARE,
         .rolls = NO_ROLL, .mutations = {mzi_change_other}, .option = OTHER_LEAVES_START},
        {MZC_CLUE_OTHER_PLAYER_MOVED, .from = ROOM, .to = SAME_PLACE, .rolls = NO_ROLL,
         .mutations = {mzi_begin_summoned, mzi_change_other}, .option = OTHER_LEAVES_START},
        {MZC_CLUE_OTHER_PLAYER_MOVED, .mutations = {mzi_name_wrong_player}},
    }},
    {"The flags of the other tokens may not change", .scenarios = {
        {MZC_CLUE_OTHER_PLAYER_MOVED, .mutations = {mzi_change_other}, .option = OTHER_BECOMES_V},
        {MZC_CLUE_OTHER_PLAYER_MOVED, .mutations = {mzi_change_other}, .option = OTHER_BECOMES_S},
        {MZC_CLUE_OTHER_PLAYER_MOVED, .to = ROOM, .mutations = {mzi_summon},
         .option = SUMMON_PRESENT},
    }},
    {"A suggestion is no part of a move: no other token is brought along",
     .without = MZC_CLUE_ALLOW_SUGGESTION, .scenarios = {
        {MZC_CLUE_OTHER_PLAYER_MOVED, .to = ROOM, .mutations = {mzi_summon}},
    }},
    {"A mover who enters a room, or stays by roll 0, may bring one token there",
     .with = MZC_CLUE_ALLOW_SUGGESTION, .scenarios = {
        {MZC_CLUE_VALID, .to = ROOM, .mutations = {mzi_summon}, .extra = 1},
        {MZC_CLUE_VALID, .to = ROOM, .mutations = {mzi_summon}, .option = SUMMON_FROM_ROOM},
        {MZC_CLUE_VALID, .from = ROOM, .to = PASSAGE_END, .spare = ANY_SPARE, .rolls = NO_ROLL,
         .mutations = {mzi_summon}},
        {MZC_CLUE_VALID, .from = ROOM, .to = SAME_PLACE, .rolls = NO_ROLL,
         .mutations = {mzi_begin_summoned, mzi_summon}},
    }},
    {"A suggestion brings just one token, with S, to the room that the mover ends in",
     .with = MZC_CLUE_ALLOW_SUGGESTION, .scenarios = {
        {MZC_CLUE_OTHER_PLAYER_MOVED, .to = ROOM, .mutations = {mzi_summon}, .option = SUMMON_TWO},
        {MZC_CLUE_OTHER_PLAYER_MOVED, .to = ROOM, .mutations = {mzi_summon},
         .option = SUMMON_WITH_V},
        {MZC_CLUE_OTHER_PLAYER_MOVED, .to = ROOM, .mutations = {mzi_summon},
         .option = SUMMON_ELSEWHERE},
        {MZC_CLUE_OTHER_PLAYER_MOVED, .from = ROOM, .mutations = {mzi_summon},
         .option = SUMMON_TO_ORIGIN},
    }},
    {"A suggestion follows a legal move, and a mover who was boxed in makes none",
     .with = MZC_CLUE_ALLOW_SUGGESTION, .scenarios = {
        {MZC_CLUE_TOO_FAR, .to = ROOM, .spare = {-1, -1}, .mutations = {mzi_summon}},
        {MZC_CLUE_BLOCKED, .to = ROOM, .mutations = {mzi_block_walk, mzi_summon}},
        {MZC_CLUE_OTHER_PLAYER_MOVED, .from = ROOM, .to = SAME_PLACE, .spare = ANY_SPARE,
         .mutations = {mzi_block_exits, mzi_summon}},
    }},
    {0},
};
/* clang-format on */

const struct rule *mzi_rules_of_states(void)
{
    return rules;
}
