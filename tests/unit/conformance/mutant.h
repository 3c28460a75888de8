/* Mutants are validators that make one mistake on purpose. They share no code with the suite. */
#ifndef TESTS_SUITE_MUTANT_H
#define TESTS_SUITE_MUTANT_H

#include "clue/model.h"

enum mistake {
    NO_MISTAKE,

    /* Walks */
    ROLL_IS_MAXIMUM,
    DISTANCE_AND_PARITY,
    ONLY_NO_STEP_BACK,
    CROSSES_GOAL,
    CROSSES_ORIGIN,
    RETURNS_TO_ORIGIN,
    SHORTEST_ONLY,
    SHORT_DETOURS_ONLY,
    NEVER_UNMARKS,
    REMEMBERS_DEAD_ENDS,
    ONLY_TOWARDS_GOAL,
    DEPTH_LIMIT,
    ONE_STEP_MORE,
    DIAGONAL,
    MANHATTAN,
    CROSSES_WALLS,
    CROSSES_ROOM_CELLS,
    WRAPS_ROUND,
    WRAPS_TO_NEXT_ROW,
    CROSSES_STARTS,
    CROSSES_OWN_START,
    ENDS_ON_OWN_START,

    /* Tokens in the way */
    PASSES_TOKENS,
    LAST_TOKEN_UNSEEN,
    FIRST_TOKEN_UNSEEN,
    BLOCKS_BY_AFTER_STATE,
    NO_WAY_ROUND_TOKENS,
    IGNORES_BLOCKED_WAY_IN,
    IGNORES_BLOCKED_WAY_OUT,
    ANY_BLOCKED_DOOR_SHUTS,
    ROOM_HOLDS_ONE,
    ROOMMATE_BLOCKS,

    /* Doors */
    EXACT_ROLL_FOR_ROOM,
    FEW_SPARE_PIPS,
    ENTERING_IS_FREE,
    ENTERING_COSTS_TWO,
    LEAVING_IS_FREE,
    LEAVING_COSTS_TWO,
    ONE_DOOR_IN,
    ONE_DOOR_OUT,
    ENTERS_THROUGH_WALL,
    LEAVES_THROUGH_WALL,
    ENTERS_BESIDE_DOOR,
    DOOR_SERVES_ANY_ROOM,
    DOOR_CELL_ENDS_WALK,
    ROOM_IS_SHORT_CUT,
    REENTERS_ROOM,
    REENTERS_BY_OTHER_DOOR,
    NO_ROOM_TO_ROOM,

    /* Passages, flags and staying */
    NO_PASSAGES,
    PASSAGE_ONE_WAY,
    PASSAGE_NEEDS_V,
    PASSAGE_NEEDS_S,
    PASSAGE_WITH_ROLL,
    PASSAGE_TO_ANY_ROOM,
    PASSAGES_ALL_JOIN,
    STAYS_WITH_V,
    NEVER_STAYS,
    STAYS_ONLY_ALONE,
    S_MUST_STAY,
    S_STAYS_AFTER_ROLL,
    SKIPS_TURN_ON_CELL,
    IGNORES_FINAL_FLAG,
    S_MAY_BE_KEPT,
    PASSAGE_KEEPS_S,
    BOXED_IN_IS_INVALID,
    BOXED_IN_ONLY_AT_DOORS,
    BOXED_IN_BY_ONE_DOOR,
    BOXED_IN_TAKES_PASSAGE,

    /* States and numbers */
    ONLY_FIRST_PLAYER,
    FLAG_OF_FIRST_PLAYER,
    PASSAGE_OF_FIRST_PLAYER,
    PLAYER_WRAPS,
    ALLOWS_ROLL_1,
    ALLOWS_ROLL_13,
    REFUSES_ROLL_12,
    ALWAYS_TWO_DICE,
    ROLL_SIGN_IGNORED,
    SWAPS_ROW_AND_COL,
    NEGATIVE_FROM_END,
    SIGN_IGNORED,
    NUMBERS_ARE_BYTES,
    IGNORES_BEFORE,
    CHECKS_ONLY_MOVER,
    SHARES_CELLS,
    ANY_FLAG,
    IGNORES_OTHERS,
    IGNORES_LAST_OTHER,
    IGNORES_OTHERS_FLAGS,
    IGNORES_OTHERS_ON_ROLL_0,

    /* Suggestions */
    ALWAYS_SUGGESTS,
    NEVER_SUGGESTS,
    SUGGESTS_MANY,
    SUGGESTS_WITH_V,
    SUGGESTS_TO_ANY_ROOM,
    SUGGESTS_PRESENT_TOKEN,
    SUGGESTS_BOXED_IN,

    MISTAKES
};

struct mutant {
    const struct model *model;
    enum mistake mistake;
    /* Its search tries `first_side` first, then goes clockwise if `turn` is 1, or back if 3. */
    int first_side, turn;
};

bool mutant_accepts(const struct mutant *mutant, struct model_move move);

/* Whether a walk of the roll leads to `goal`, or anywhere if that is NULL. */
bool mutant_has_walk(const struct mutant *mutant, const struct model_move *move,
                     const mzc_clue_place *goal);

static inline bool same_cell(mzc_cell a, mzc_cell b)
{
    return a.row == b.row && a.col == b.col;
}

#endif
