/* The rules of doors, rooms and secret passages, each with the scenarios that test it. */
#include "clue/conformance/scenario.h"

/* These two are the fallbacks for a door that has only other doors, or nothing, next to it. */
static const struct scenario in_by_hidden_door = {
    .verdict = MZC_CLUE_VALID,
    .to = ROOM,
    .spare = {0, NO_LIMIT},
    .mutations = {mzi_block_adjacent_doors, mzi_needs_door},
};

static const struct scenario out_by_hidden_door = {
    .verdict = MZC_CLUE_VALID,
    .from = ROOM,
    .spare = {0, NO_LIMIT},
    .mutations = {mzi_block_adjacent_doors, mzi_needs_door},
};

/* This is the fallback for one die, which cannot leave as many pips spare as two dice can. */
static const struct scenario in_with_spare_of_one_die = {
    .verdict = MZC_CLUE_VALID,
    .from = DOOR,
    .to = ROOM,
    .spare = {DIE_FACES - 1, NO_LIMIT},
};

/* clang-format off */
const struct rule mzi_rules_of_rooms[] = {
    {"A room can be entered by each of its doors, in one step from the door cell", .scenarios = {
        {MZC_CLUE_VALID, .to = ROOM, .rolls = LOW_ROLL, .mutations = {mzi_needs_door},
         .each = EACH_DOOR_ENTERED, .fallback = &in_by_hidden_door},
        {MZC_CLUE_VALID, .to = ROOM, .rolls = HIGHEST_ROLL},
    }},
    {"A room can be left by each of its doors, in one step onto the door cell", .scenarios = {
        {MZC_CLUE_VALID, .from = ROOM, .rolls = LOW_ROLL, .mutations = {mzi_needs_door},
         .each = EACH_DOOR_LEFT, .fallback = &out_by_hidden_door},
        {MZC_CLUE_VALID, .from = ROOM, .rolls = HIGHEST_ROLL},
        {MZC_CLUE_VALID, .from = ROOM, .spare = {1, 1}, .extra = 1},
        {MZC_CLUE_VALID, .from = ROOM, .to = DOOR, .spare = {1, NO_LIMIT}},
    }},
    {"Entering a room needs no exact roll: spare pips are lost", .scenarios = {
        {MZC_CLUE_VALID, .to = ROOM, .spare = {1, 1}, .each = EACH_ROOM_ENTERED},
        {MZC_CLUE_VALID, .to = ROOM, .spare = {2, 2}},
        {MZC_CLUE_VALID, .from = DOOR, .to = ROOM, .spare = {1, NO_LIMIT},
         .mutations = {mzi_block_exits}},
        {MZC_CLUE_VALID, .from = DOOR, .to = ROOM, .spare = {MAX_ROLL - 1, NO_LIMIT},
         .rolls = HIGHEST_ROLL, .fallback = &in_with_spare_of_one_die},
    }},
    {"Entering a room takes a step of its own", .scenarios = {
        {MZC_CLUE_TOO_FAR, .to = ROOM, .spare = {-1, -1}, .extra = 2},
        {MZC_CLUE_TOO_FAR, .to = ROOM, .spare = {-1, -1}, .rolls = HIGHEST_ROLL},
    }},
    {"Leaving a room takes just one step, and the rest of the roll must be walked", .scenarios = {
        {MZC_CLUE_TOO_FAR, .from = ROOM, .spare = {-1, -1}, .extra = 1},
        {MZC_CLUE_TOO_FAR, .from = ROOM, .spare = {-2, -2}},
        {MZC_CLUE_NO_EXACT_PATH, .from = ROOM, .spare = {1, 1}, .extra = 1},
        {MZC_CLUE_INVALID, .from = ROOM, .to = DOOR, .spare = {1, 1},
         .mutations = {mzi_block_beyond_exits}},
    }},
    {"A token may walk from one room to another, if the roll is enough", .scenarios = {
        {MZC_CLUE_VALID, .from = ROOM, .to = ROOM, .extra = 1},
        {MZC_CLUE_VALID, .from = ROOM, .to = ROOM, .spare = {1, 1}},
        {MZC_CLUE_TOO_FAR, .from = ROOM, .to = ROOM, .spare = {-1, -1}},
    }},
    {"A door cell is a corridor cell: a token may pass it or stop on it", .scenarios = {
        {MZC_CLUE_VALID, .mutations = {mzi_passes_door}},
        {MZC_CLUE_VALID, .to = DOOR},
        {MZC_CLUE_VALID, .from = DOOR},
    }},
    {"A room can be entered only from its own door cells", .scenarios = {
        {MZC_CLUE_TOO_FAR, .to = ROOM, .mutant = MUTANT_ANY_WALL, .rolls = LOW_ROLL,
         .each = EACH_ROOM_ENTERED},
        {MZC_CLUE_TOO_FAR, .to = ROOM, .mutant = MUTANT_BESIDE_DOOR},
        {MZC_CLUE_TOO_FAR, .to = ROOM, .mutant = MUTANT_NEIGHBOURS_DOOR, .extra = 1},
        {MZC_CLUE_TOO_FAR, .to = ROOM, .mutant = MUTANT_DIAGONAL},
    }},
    {"A room can be left only onto its own door cells", .scenarios = {
        {MZC_CLUE_TOO_FAR, .from = ROOM, .mutant = MUTANT_ANY_WALL, .extra = 2},
        {MZC_CLUE_TOO_FAR, .from = ROOM, .mutant = MUTANT_BESIDE_DOOR},
        {MZC_CLUE_TOO_FAR, .from = ROOM, .mutant = MUTANT_NEIGHBOURS_DOOR, .extra = 1},
    }},
    {"A token on a door cell blocks the way in", .scenarios = {
        {MZC_CLUE_BLOCKED, .to = ROOM, .rolls = LOW_ROLL, .mutations = {mzi_block_door},
         .each = EACH_DOOR_ENTERED},
    }},
    {"A token on a door cell blocks the way out", .scenarios = {
        {MZC_CLUE_BLOCKED, .from = ROOM, .rolls = LOW_ROLL, .mutations = {mzi_block_door},
         .each = EACH_DOOR_LEFT},
    }},
    {"When one door is blocked, another may be used", .scenarios = {
        {MZC_CLUE_VALID, .from = ROOM, .mutations = {mzi_block_exits}, .option = ALL_BUT_FIRST},
        {MZC_CLUE_VALID, .from = ROOM, .mutations = {mzi_block_exits}, .option = ALL_BUT_LAST},
        {MZC_CLUE_VALID, .from = ROOM, .spare = {1, NO_LIMIT},
         .mutations = {mzi_block_walk, mzi_needs_detour}, .option = FIRST_STEP},
        {MZC_CLUE_VALID, .to = ROOM, .spare = {1, NO_LIMIT},
         .mutations = {mzi_block_walk, mzi_needs_detour}, .option = LAST_STEP, .extra = 1},
    }},
    {"Entering a room ends the move: a room is no short cut", .scenarios = {
        {MZC_CLUE_TOO_FAR, .mutant = MUTANT_THROUGH_ROOM, .extra = 1},
        {MZC_CLUE_TOO_FAR, .mutant = MUTANT_DOOR_TO_DOOR},
        {MZC_CLUE_TOO_FAR, .to = ROOM, .mutant = MUTANT_THROUGH_ROOM},
    }},
    {"A token that rolls must leave its room, and may not enter it again", .scenarios = {
        {MZC_CLUE_MUST_MOVE, .from = ROOM, .to = SAME_PLACE, .spare = ANY_SPARE},
        {MZC_CLUE_MUST_MOVE, .from = ROOM, .to = SAME_PLACE, .spare = ANY_SPARE,
         .rolls = HIGHEST_ROLL, .each = EACH_ROOM_LEFT},
        {MZC_CLUE_MUST_MOVE, .from = ROOM, .to = SAME_PLACE, .spare = ANY_SPARE,
         .mutations = {mzi_begin_summoned}},
        {MZC_CLUE_MUST_MOVE, .from = ROOM, .to = SAME_PLACE, .spare = ANY_SPARE,
         .mutations = {mzi_block_exits}, .option = ALL_BUT_FIRST},
        {MZC_CLUE_MUST_MOVE, .from = ROOM, .to = SAME_PLACE, .spare = ANY_SPARE,
         .mutations = {mzi_block_exits}, .option = ALL_BUT_LAST},
    }},
    {"A token that is boxed in a room stays there, whatever it rolled", .scenarios = {
        {MZC_CLUE_VALID, .from = PLAIN_ROOM, .to = SAME_PLACE, .spare = ANY_SPARE,
         .mutations = {mzi_block_exits}, .extra = 1},
        {MZC_CLUE_VALID, .from = PASSAGE_ROOM, .to = SAME_PLACE, .spare = ANY_SPARE,
         .mutations = {mzi_block_exits}},
        {MZC_CLUE_VALID, .from = ROOM, .to = SAME_PLACE, .spare = ANY_SPARE, .rolls = HIGHEST_ROLL,
         .mutations = {mzi_block_exits}},
        {MZC_CLUE_VALID, .from = ROOM, .to = SAME_PLACE, .spare = {2, NO_LIMIT},
         .mutations = {mzi_block_beyond_exits}, .extra = 1},
    }},
    {"A room holds any number of tokens, and they block nothing", .scenarios = {
        {MZC_CLUE_VALID, .to = ROOM, .mutations = {mzi_share_goal}, .option = 1},
        {MZC_CLUE_VALID, .to = ROOM, .mutations = {mzi_share_goal}, .option = OTHERS},
        {MZC_CLUE_VALID, .from = ROOM, .mutations = {mzi_share_origin}, .option = 2},
        {MZC_CLUE_VALID, .from = ROOM, .to = PASSAGE_END, .spare = ANY_SPARE, .rolls = NO_ROLL,
         .mutations = {mzi_share_goal}, .option = 2},
    }},
    {"A move that ends in a room ends with V", .scenarios = {
        {MZC_CLUE_NOT_VOLUNTARY, .to = ROOM, .mutations = {mzi_end_summoned}},
        {MZC_CLUE_NOT_VOLUNTARY, .from = ROOM, .to = ROOM,
         .mutations = {mzi_begin_summoned, mzi_end_summoned}},
        {MZC_CLUE_NOT_VOLUNTARY, .from = ROOM, .to = PASSAGE_END, .spare = ANY_SPARE,
         .rolls = NO_ROLL, .mutations = {mzi_end_summoned}},
        {MZC_CLUE_NOT_VOLUNTARY, .from = ROOM, .to = PASSAGE_END, .spare = ANY_SPARE,
         .rolls = NO_ROLL, .mutations = {mzi_begin_summoned, mzi_end_summoned}},
        {MZC_CLUE_NOT_VOLUNTARY, .from = ROOM, .to = SAME_PLACE, .rolls = NO_ROLL,
         .mutations = {mzi_begin_summoned, mzi_end_summoned}},
    }},
    {"A secret passage can be taken either way with roll 0, whatever the flag", .scenarios = {
        {MZC_CLUE_VALID, .from = ROOM, .to = PASSAGE_END, .spare = ANY_SPARE, .rolls = NO_ROLL,
         .each = EACH_ROOM_LEFT},
        {MZC_CLUE_VALID, .from = ROOM, .to = PASSAGE_END, .spare = ANY_SPARE, .rolls = NO_ROLL,
         .mutations = {mzi_begin_summoned}, .each = EACH_ROOM_LEFT},
        {MZC_CLUE_VALID, .from = ROOM, .to = PASSAGE_END, .spare = ANY_SPARE, .rolls = NO_ROLL,
         .mutations = {mzi_block_exits}},
    }},
    {"A secret passage is taken instead of a roll, never with one", .scenarios = {
        {MZC_CLUE_INVALID, .from = ROOM, .to = PASSAGE_END, .spare = ANY_SPARE,
         .each = EACH_ROOM_LEFT},
        {MZC_CLUE_INVALID, .from = ROOM, .to = PASSAGE_END, .spare = ANY_SPARE,
         .rolls = HIGHEST_ROLL},
        {MZC_CLUE_INVALID, .from = ROOM, .to = PASSAGE_END, .spare = ANY_SPARE,
         .mutations = {mzi_block_exits}},
        {MZC_CLUE_TOO_FAR, .from = ROOM, .mutant = MUTANT_PASSAGE},
        {MZC_CLUE_TOO_FAR, .to = ROOM, .mutant = MUTANT_PASSAGE},
    }},
    {"Roll 0 leads to another room only by a secret passage that joins the two", .scenarios = {
        {MZC_CLUE_NO_PASSAGE, .from = PASSAGE_ROOM, .to = PASSAGE_ROOM, .spare = ANY_SPARE,
         .rolls = NO_ROLL, .each = EACH_ROOM_LEFT},
        {MZC_CLUE_NO_PASSAGE, .from = PASSAGE_ROOM, .to = PLAIN_ROOM, .spare = ANY_SPARE,
         .rolls = NO_ROLL},
        {MZC_CLUE_NO_PASSAGE, .from = PLAIN_ROOM, .to = PASSAGE_ROOM, .spare = ANY_SPARE,
         .rolls = NO_ROLL},
        {MZC_CLUE_NO_PASSAGE, .from = PLAIN_ROOM, .to = PLAIN_ROOM, .spare = ANY_SPARE,
         .rolls = NO_ROLL},
        {MZC_CLUE_NO_PASSAGE, .from = ROOM, .to = ROOM, .spare = ANY_SPARE, .rolls = NO_ROLL,
         .mutations = {mzi_begin_summoned}},
    }},
    {"A token with S may stay in its room with roll 0, or roll and leave", .scenarios = {
        {MZC_CLUE_VALID, .from = PLAIN_ROOM, .to = SAME_PLACE, .rolls = NO_ROLL,
         .mutations = {mzi_begin_summoned}},
        /* In a real game, whoever made the suggestion is in the room too. */
        {MZC_CLUE_VALID, .from = ROOM, .to = SAME_PLACE, .rolls = NO_ROLL,
         .mutations = {mzi_begin_summoned, mzi_share_origin}, .option = 1},
        {MZC_CLUE_VALID, .from = PASSAGE_ROOM, .to = SAME_PLACE, .rolls = NO_ROLL,
         .mutations = {mzi_begin_summoned}},
        {MZC_CLUE_VALID, .from = ROOM, .mutations = {mzi_begin_summoned}},
        {MZC_CLUE_VALID, .from = ROOM, .to = ROOM, .mutations = {mzi_begin_summoned}},
    }},
    {"A token with V may not stay in its room with roll 0", .scenarios = {
        {MZC_CLUE_MUST_ROLL, .from = PLAIN_ROOM, .to = SAME_PLACE, .rolls = NO_ROLL},
        {MZC_CLUE_MUST_ROLL, .from = PASSAGE_ROOM, .to = SAME_PLACE, .rolls = NO_ROLL},
        {MZC_CLUE_MUST_ROLL, .from = ROOM, .to = SAME_PLACE, .rolls = NO_ROLL,
         .mutations = {mzi_block_exits}},
        {MZC_CLUE_MUST_ROLL, .from = ROOM, .to = SAME_PLACE, .rolls = NO_ROLL,
         .mutations = {mzi_share_origin}, .option = 2},
    }},
    {"A move that begins or ends outside a room needs a roll", .scenarios = {
        {MZC_CLUE_MUST_ROLL, .to = SAME_PLACE, .rolls = NO_ROLL},
        {MZC_CLUE_MUST_ROLL, .from = OWN_START, .to = SAME_PLACE, .rolls = NO_ROLL},
        {MZC_CLUE_MUST_ROLL, .spare = {-1, -1}, .rolls = NO_ROLL},
        {MZC_CLUE_MUST_ROLL, .to = ROOM, .spare = {-1, -1}, .rolls = NO_ROLL},
        {MZC_CLUE_MUST_ROLL, .from = ROOM, .spare = {-1, -1}, .rolls = NO_ROLL},
        {MZC_CLUE_MUST_ROLL, .from = ROOM, .spare = {-1, -1}, .rolls = NO_ROLL,
         .mutations = {mzi_begin_summoned}},
    }},
    {0},
};
/* clang-format on */
