/* The rules of doors, rooms and passages, and the probes of each. */
#include "clue/conformance/mutations.h"

/* For a door that has only other doors, or nothing, next to it. */
static const struct probe in_by_hidden_door = {
    .verdict = MZC_CLUE_VALID,
    .to = ROOM,
    .spare = {0, MANY},
    .twists = {mzi_block_rival_doors, mzi_needs_door},
};

static const struct probe out_by_hidden_door = {
    .verdict = MZC_CLUE_VALID,
    .from = ROOM,
    .spare = {0, MANY},
    .twists = {mzi_block_rival_doors, mzi_needs_door},
};

/* For one die, which cannot leave as many pips spare as two. */
static const struct probe in_with_spare_of_one_die = {
    .verdict = MZC_CLUE_VALID,
    .from = DOOR,
    .to = ROOM,
    .spare = {MAX_ROLL_OF_ONE_DIE - 1, MANY},
};

/* clang-format off */
static const struct rule rules[] = {
    {.text = "A room can be entered by each of its doors, in one step from the door cell",
     .probes = {
        {.verdict = MZC_CLUE_VALID, .to = ROOM, .rolls = LOW_ROLL, .twists = {mzi_needs_door},
         .each = EACH_DOOR_ENTERED, .otherwise = &in_by_hidden_door},
        {.verdict = MZC_CLUE_VALID, .to = ROOM, .rolls = TOP_ROLL},
    }},
    {.text = "A room can be left by each of its doors, in one step onto the door cell",
     .probes = {
        {.verdict = MZC_CLUE_VALID, .from = ROOM, .rolls = LOW_ROLL, .twists = {mzi_needs_door},
         .each = EACH_DOOR_LEFT, .otherwise = &out_by_hidden_door},
        {.verdict = MZC_CLUE_VALID, .from = ROOM, .rolls = TOP_ROLL},
        {.verdict = MZC_CLUE_VALID, .from = ROOM, .spare = {1, 1}, .more = 1},
        {.verdict = MZC_CLUE_VALID, .from = ROOM, .to = DOOR, .spare = {1, MANY}},
    }},
    {.text = "Entering a room needs no exact roll: spare pips are lost",
     .probes = {
        {.verdict = MZC_CLUE_VALID, .to = ROOM, .spare = {1, 1}, .each = EACH_ROOM_ENTERED},
        {.verdict = MZC_CLUE_VALID, .to = ROOM, .spare = {2, 2}},
        {.verdict = MZC_CLUE_VALID, .from = DOOR, .to = ROOM, .spare = {1, MANY},
         .twists = {mzi_block_exits}},
        {.verdict = MZC_CLUE_VALID, .from = DOOR, .to = ROOM, .spare = {MAX_ROLL - 1, MANY},
         .rolls = TOP_ROLL, .otherwise = &in_with_spare_of_one_die},
    }},
    {.text = "Entering a room takes a step of its own",
     .probes = {
        {.verdict = MZC_CLUE_TOO_FAR, .to = ROOM, .spare = {-1, -1}, .more = 2},
        {.verdict = MZC_CLUE_TOO_FAR, .to = ROOM, .spare = {-1, -1}, .rolls = TOP_ROLL},
    }},
    {.text = "Leaving a room takes just one step, and the rest of the roll must be walked",
     .probes = {
        {.verdict = MZC_CLUE_TOO_FAR, .from = ROOM, .spare = {-1, -1}, .more = 1},
        {.verdict = MZC_CLUE_TOO_FAR, .from = ROOM, .spare = {-2, -2}},
        {.verdict = MZC_CLUE_NO_EXACT_PATH, .from = ROOM, .spare = {1, 1}, .more = 1},
        {.verdict = MZC_CLUE_INVALID, .from = ROOM, .to = DOOR, .spare = {1, 1},
         .twists = {mzi_block_beyond_exits}},
    }},
    {.text = "A token may walk from one room to another, if the roll is enough",
     .probes = {
        {.verdict = MZC_CLUE_VALID, .from = ROOM, .to = ROOM, .more = 1},
        {.verdict = MZC_CLUE_VALID, .from = ROOM, .to = ROOM, .spare = {1, 1}},
        {.verdict = MZC_CLUE_TOO_FAR, .from = ROOM, .to = ROOM, .spare = {-1, -1}},
    }},
    {.text = "A door cell is a corridor cell: a token may pass it or stop on it",
     .probes = {
        {.verdict = MZC_CLUE_VALID, .twists = {mzi_passes_door}},
        {.verdict = MZC_CLUE_VALID, .to = DOOR},
        {.verdict = MZC_CLUE_VALID, .from = DOOR},
    }},
    {.text = "A room can be entered only from its own door cells",
     .probes = {
        {.verdict = MZC_CLUE_TOO_FAR, .to = ROOM, .slip = SLIP_ANY_WALL, .rolls = LOW_ROLL,
         .each = EACH_ROOM_ENTERED},
        {.verdict = MZC_CLUE_TOO_FAR, .to = ROOM, .slip = SLIP_BESIDE_DOOR},
        {.verdict = MZC_CLUE_TOO_FAR, .to = ROOM, .slip = SLIP_NEIGHBOURS_DOOR, .more = 1},
        {.verdict = MZC_CLUE_TOO_FAR, .to = ROOM, .slip = SLIP_DIAGONAL},
    }},
    {.text = "A room can be left only onto its own door cells",
     .probes = {
        {.verdict = MZC_CLUE_TOO_FAR, .from = ROOM, .slip = SLIP_ANY_WALL, .more = 2},
        {.verdict = MZC_CLUE_TOO_FAR, .from = ROOM, .slip = SLIP_BESIDE_DOOR},
        {.verdict = MZC_CLUE_TOO_FAR, .from = ROOM, .slip = SLIP_NEIGHBOURS_DOOR, .more = 1},
    }},
    {.text = "A token on a door cell blocks the way in",
     .probes = {
        {.verdict = MZC_CLUE_BLOCKED, .to = ROOM, .rolls = LOW_ROLL, .twists = {mzi_block_door},
         .each = EACH_DOOR_ENTERED},
    }},
    {.text = "A token on a door cell blocks the way out",
     .probes = {
        {.verdict = MZC_CLUE_BLOCKED, .from = ROOM, .rolls = LOW_ROLL, .twists = {mzi_block_door},
         .each = EACH_DOOR_LEFT},
    }},
    {.text = "When one door is blocked, another may be used",
     .probes = {
        {.verdict = MZC_CLUE_VALID, .from = ROOM, .twists = {mzi_block_exits},
         .how = ALL_BUT_FIRST},
        {.verdict = MZC_CLUE_VALID, .from = ROOM, .twists = {mzi_block_exits}, .how = ALL_BUT_LAST},
        {.verdict = MZC_CLUE_VALID, .from = ROOM, .spare = {1, MANY},
         .twists = {mzi_block_walk, mzi_needs_detour}, .how = FIRST_STEP},
        {.verdict = MZC_CLUE_VALID, .to = ROOM, .spare = {1, MANY},
         .twists = {mzi_block_walk, mzi_needs_detour}, .how = LAST_STEP, .more = 1},
    }},
    {.text = "Entering a room ends the move: a room is no short cut",
     .probes = {
        {.verdict = MZC_CLUE_TOO_FAR, .slip = SLIP_THROUGH_ROOM, .more = 1},
        {.verdict = MZC_CLUE_TOO_FAR, .slip = SLIP_DOOR_TO_DOOR},
        {.verdict = MZC_CLUE_TOO_FAR, .to = ROOM, .slip = SLIP_THROUGH_ROOM},
    }},
    {.text = "A token that rolls must leave its room, and may not enter it again",
     .probes = {
        {.verdict = MZC_CLUE_MUST_MOVE, .from = ROOM, .to = SAME_PLACE, .spare = {-MANY, MANY}},
        {.verdict = MZC_CLUE_MUST_MOVE, .from = ROOM, .to = SAME_PLACE, .spare = {-MANY, MANY},
         .rolls = TOP_ROLL, .each = EACH_ROOM_LEFT},
        {.verdict = MZC_CLUE_MUST_MOVE, .from = ROOM, .to = SAME_PLACE, .spare = {-MANY, MANY},
         .twists = {mzi_begin_summoned}},
        {.verdict = MZC_CLUE_MUST_MOVE, .from = ROOM, .to = SAME_PLACE, .spare = {-MANY, MANY},
         .twists = {mzi_block_exits}, .how = ALL_BUT_FIRST},
        {.verdict = MZC_CLUE_MUST_MOVE, .from = ROOM, .to = SAME_PLACE, .spare = {-MANY, MANY},
         .twists = {mzi_block_exits}, .how = ALL_BUT_LAST},
    }},
    {.text = "A token that is boxed in a room stays there, whatever it rolled",
     .probes = {
        {.verdict = MZC_CLUE_VALID, .from = PLAIN_ROOM, .to = SAME_PLACE, .spare = {-MANY, MANY},
         .twists = {mzi_block_exits}, .more = 1},
        {.verdict = MZC_CLUE_VALID, .from = PASSAGE_ROOM, .to = SAME_PLACE, .spare = {-MANY, MANY},
         .twists = {mzi_block_exits}},
        {.verdict = MZC_CLUE_VALID, .from = ROOM, .to = SAME_PLACE, .spare = {-MANY, MANY},
         .rolls = TOP_ROLL, .twists = {mzi_block_exits}},
        {.verdict = MZC_CLUE_VALID, .from = ROOM, .to = SAME_PLACE, .spare = {2, MANY},
         .twists = {mzi_block_beyond_exits}, .more = 1},
    }},
    {.text = "A room holds any number of tokens, and they block nothing",
     .probes = {
        {.verdict = MZC_CLUE_VALID, .to = ROOM, .twists = {mzi_share_goal}, .how = 1},
        {.verdict = MZC_CLUE_VALID, .to = ROOM, .twists = {mzi_share_goal}, .how = OTHERS},
        {.verdict = MZC_CLUE_VALID, .from = ROOM, .twists = {mzi_share_origin}, .how = 2},
        {.verdict = MZC_CLUE_VALID, .from = ROOM, .to = FAR_END, .spare = {-MANY, MANY},
         .rolls = NO_ROLL, .twists = {mzi_share_goal}, .how = 2},
    }},
    {.text = "A move that ends in a room ends with V",
     .probes = {
        {.verdict = MZC_CLUE_NOT_VOLUNTARY, .to = ROOM, .twists = {mzi_end_summoned}},
        {.verdict = MZC_CLUE_NOT_VOLUNTARY, .from = ROOM, .to = ROOM,
         .twists = {mzi_begin_summoned, mzi_end_summoned}},
        {.verdict = MZC_CLUE_NOT_VOLUNTARY, .from = ROOM, .to = FAR_END, .spare = {-MANY, MANY},
         .rolls = NO_ROLL, .twists = {mzi_end_summoned}},
        {.verdict = MZC_CLUE_NOT_VOLUNTARY, .from = ROOM, .to = FAR_END, .spare = {-MANY, MANY},
         .rolls = NO_ROLL, .twists = {mzi_begin_summoned, mzi_end_summoned}},
        {.verdict = MZC_CLUE_NOT_VOLUNTARY, .from = ROOM, .to = SAME_PLACE, .rolls = NO_ROLL,
         .twists = {mzi_begin_summoned, mzi_end_summoned}},
    }},
    {.text = "A secret passage can be taken either way with roll 0, whatever the flag",
     .probes = {
        {.verdict = MZC_CLUE_VALID, .from = ROOM, .to = FAR_END, .spare = {-MANY, MANY},
         .rolls = NO_ROLL, .each = EACH_ROOM_LEFT},
        {.verdict = MZC_CLUE_VALID, .from = ROOM, .to = FAR_END, .spare = {-MANY, MANY},
         .rolls = NO_ROLL, .twists = {mzi_begin_summoned}, .each = EACH_ROOM_LEFT},
        {.verdict = MZC_CLUE_VALID, .from = ROOM, .to = FAR_END, .spare = {-MANY, MANY},
         .rolls = NO_ROLL, .twists = {mzi_block_exits}},
    }},
    {.text = "A secret passage is taken instead of a roll, never with one",
     .probes = {
        {.verdict = MZC_CLUE_INVALID, .from = ROOM, .to = FAR_END, .spare = {-MANY, MANY},
         .each = EACH_ROOM_LEFT},
        {.verdict = MZC_CLUE_INVALID, .from = ROOM, .to = FAR_END, .spare = {-MANY, MANY},
         .rolls = TOP_ROLL},
        {.verdict = MZC_CLUE_INVALID, .from = ROOM, .to = FAR_END, .spare = {-MANY, MANY},
         .twists = {mzi_block_exits}},
        {.verdict = MZC_CLUE_TOO_FAR, .from = ROOM, .slip = SLIP_PASSAGE},
        {.verdict = MZC_CLUE_TOO_FAR, .to = ROOM, .slip = SLIP_PASSAGE},
    }},
    {.text = "Roll 0 leads to another room only by a secret passage that joins the two",
     .probes = {
        {.verdict = MZC_CLUE_NO_PASSAGE, .from = PASSAGE_ROOM, .to = PASSAGE_ROOM,
         .spare = {-MANY, MANY}, .rolls = NO_ROLL, .each = EACH_ROOM_LEFT},
        {.verdict = MZC_CLUE_NO_PASSAGE, .from = PASSAGE_ROOM, .to = PLAIN_ROOM,
         .spare = {-MANY, MANY}, .rolls = NO_ROLL},
        {.verdict = MZC_CLUE_NO_PASSAGE, .from = PLAIN_ROOM, .to = PASSAGE_ROOM,
         .spare = {-MANY, MANY}, .rolls = NO_ROLL},
        {.verdict = MZC_CLUE_NO_PASSAGE, .from = PLAIN_ROOM, .to = PLAIN_ROOM,
         .spare = {-MANY, MANY}, .rolls = NO_ROLL},
        {.verdict = MZC_CLUE_NO_PASSAGE, .from = ROOM, .to = ROOM, .spare = {-MANY, MANY},
         .rolls = NO_ROLL, .twists = {mzi_begin_summoned}},
    }},
    {.text = "A token with S may stay in its room with roll 0, or roll and leave",
     .probes = {
        {.verdict = MZC_CLUE_VALID, .from = PLAIN_ROOM, .to = SAME_PLACE, .rolls = NO_ROLL,
         .twists = {mzi_begin_summoned}},
        /* As in a real game, where whoever made the suggestion is in the room too. */
        {.verdict = MZC_CLUE_VALID, .from = ROOM, .to = SAME_PLACE, .rolls = NO_ROLL,
         .twists = {mzi_begin_summoned, mzi_share_origin}, .how = 1},
        {.verdict = MZC_CLUE_VALID, .from = PASSAGE_ROOM, .to = SAME_PLACE, .rolls = NO_ROLL,
         .twists = {mzi_begin_summoned}},
        {.verdict = MZC_CLUE_VALID, .from = ROOM, .twists = {mzi_begin_summoned}},
        {.verdict = MZC_CLUE_VALID, .from = ROOM, .to = ROOM, .twists = {mzi_begin_summoned}},
    }},
    {.text = "A token with V may not stay in its room with roll 0",
     .probes = {
        {.verdict = MZC_CLUE_MUST_ROLL, .from = PLAIN_ROOM, .to = SAME_PLACE, .rolls = NO_ROLL},
        {.verdict = MZC_CLUE_MUST_ROLL, .from = PASSAGE_ROOM, .to = SAME_PLACE, .rolls = NO_ROLL},
        {.verdict = MZC_CLUE_MUST_ROLL, .from = ROOM, .to = SAME_PLACE, .rolls = NO_ROLL,
         .twists = {mzi_block_exits}},
        {.verdict = MZC_CLUE_MUST_ROLL, .from = ROOM, .to = SAME_PLACE, .rolls = NO_ROLL,
         .twists = {mzi_share_origin}, .how = 2},
    }},
    {.text = "A move that begins or ends outside a room needs a roll",
     .probes = {
        {.verdict = MZC_CLUE_MUST_ROLL, .to = SAME_PLACE, .rolls = NO_ROLL},
        {.verdict = MZC_CLUE_MUST_ROLL, .from = OWN_START, .to = SAME_PLACE, .rolls = NO_ROLL},
        {.verdict = MZC_CLUE_MUST_ROLL, .spare = {-1, -1}, .rolls = NO_ROLL},
        {.verdict = MZC_CLUE_MUST_ROLL, .to = ROOM, .spare = {-1, -1}, .rolls = NO_ROLL},
        {.verdict = MZC_CLUE_MUST_ROLL, .from = ROOM, .spare = {-1, -1}, .rolls = NO_ROLL},
        {.verdict = MZC_CLUE_MUST_ROLL, .from = ROOM, .spare = {-1, -1}, .rolls = NO_ROLL,
         .twists = {mzi_begin_summoned}},
    }},
    {0},
};
/* clang-format on */

const struct rule *mzi_rules_of_rooms(void)
{
    return rules;
}
