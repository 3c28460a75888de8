/* Everything that a mutant checks, apart from the walk itself. */
#include "mutant.h"

#include <stdlib.h>

enum { PLAYERS = MZC_CLUE_PLAYERS, FACES = 6 };

#define MAKES(name) (mutant->mistake == (name))

/* ---- Numbers ---- */

static int misread(const struct mutant *mutant, int number, int size)
{
    if (MAKES(NEGATIVE_FROM_END) && number < 0)
        return number + size;
    return MAKES(SIGN_IGNORED) ? abs(number) : MAKES(NUMBERS_ARE_BYTES) ? (uint8_t)number : number;
}

static void misread_places(const struct mutant *mutant, mzc_clue_place *places)
{
    for (mzc_clue_place *place = places; place < places + PLAYERS; place++) {
        int row = misread(mutant, place->cell.row, mutant->model->rows);
        int col = misread(mutant, place->cell.col, mutant->model->cols);
        place->cell = MAKES(SWAPS_ROW_AND_COL) ? (mzc_cell){col, row} : (mzc_cell){row, col};
        if (MAKES(ANY_FLAG) && place->room && place->flag != 'S')
            place->flag = 'V';
    }
}

static void misread_move(const struct mutant *mutant, struct model_move *move)
{
    misread_places(mutant, move->before);
    misread_places(mutant, move->after);
    if (MAKES(ONLY_FIRST_PLAYER))
        move->player = 0;
    if (MAKES(PLAYER_WRAPS))
        move->player = (move->player + PLAYERS) % PLAYERS;
    if (MAKES(ROLL_SIGN_IGNORED))
        move->roll = abs(move->roll);
}

static bool is_roll(const struct mutant *mutant, const struct model_move *move)
{
    int dice = move->flags & MZC_CLUE_ONE_DIE && !MAKES(ALWAYS_TWO_DICE) ? 1 : 2;
    int most = FACES * dice + MAKES(ALLOWS_ROLL_13) - MAKES(REFUSES_ROLL_12);
    return move->roll == 0 || (move->roll >= dice - MAKES(ALLOWS_ROLL_1) && move->roll <= most);
}

/* ---- States ---- */

static bool may_stand(const struct model *model, const mzc_clue_place *places, int player)
{
    mzc_clue_place alone[PLAYERS] = {0};
    for (int other = 0; other < PLAYERS; other++)
        mzc_clue_board_start(model->board, other, &alone[other].cell);
    alone[player] = places[player];
    return model_is_possible(model, alone);
}

static bool is_possible(const struct mutant *mutant, const mzc_clue_place *places, int mover)
{
    if (MAKES(CHECKS_ONLY_MOVER))
        return may_stand(mutant->model, places, mover);
    if (!MAKES(SHARES_CELLS))
        return model_is_possible(mutant->model, places);
    for (int player = 0; player < PLAYERS; player++)
        if (!may_stand(mutant->model, places, player))
            return false;
    return true;
}

static bool may_begin(const struct mutant *mutant, const struct model_move *move)
{
    mzc_clue_place from = move->before[move->player];
    if (MAKES(IGNORES_BEFORE)) /* Even this mutant must keep its search inside its arrays. */
        return from.room || (from.cell.row >= 0 && from.cell.row < MODEL_SIDE &&
                             from.cell.col >= 0 && from.cell.col < MODEL_SIDE);
    return is_possible(mutant, move->before, move->player);
}

/* ---- The other tokens ---- */

static bool is_brought(const struct mutant *mutant, const struct model_move *move, int other)
{
    char left = move->before[move->player].room, room = move->after[move->player].room;
    mzc_clue_place from = move->before[other], to = move->after[other];
    bool allowed =
        move->flags & MZC_CLUE_ALLOW_SUGGESTION ? !MAKES(NEVER_SUGGESTS) : MAKES(ALWAYS_SUGGESTS);
    return allowed && room && (room != left || move->roll == 0 || MAKES(SUGGESTS_BOXED_IN)) &&
           (from.room != room || MAKES(SUGGESTS_PRESENT_TOKEN)) &&
           (to.room == room || MAKES(SUGGESTS_TO_ANY_ROOM)) &&
           (to.flag == 'S' || MAKES(SUGGESTS_WITH_V));
}

static bool others_keep_still(const struct mutant *mutant, const struct model_move *move)
{
    if (MAKES(IGNORES_OTHERS) || (MAKES(IGNORES_OTHERS_ON_ROLL_0) && move->roll == 0))
        return true;
    int brought = 0;
    for (int other = 0; other < PLAYERS - MAKES(IGNORES_LAST_OTHER); other++) {
        mzc_clue_place from = move->before[other], to = move->after[other];
        if (MAKES(IGNORES_OTHERS_FLAGS))
            from.flag = to.flag;
        if (other == move->player || model_same_place(from, to))
            continue;
        if (!is_brought(mutant, move, other) || (++brought > 1 && !MAKES(SUGGESTS_MANY)))
            return false;
    }
    return true;
}

static bool has_company(const struct model_move *move, char room)
{
    for (int other = 0; other < PLAYERS; other++)
        if (room && other != move->player && move->before[other].room == room)
            return true;
    return false;
}

/* Counts the door cells of a room that have a token on them, or that have none. */
static int count_doors(const struct model *model, const struct model_move *move, char room,
                       bool blocked)
{
    int doors = 0, taken = 0;
    for (int row = 0; row < model->rows; row++)
        for (int col = 0; col < model->cols; col++)
            doors +=
                model->squares[row][col] == MZC_CLUE_SQUARE_DOOR && model->rooms[row][col] == room;
    for (const mzc_clue_place *place = move->before; place < move->before + PLAYERS; place++)
        taken += room && !place->room && mzc_clue_board_room_at(model->board, place->cell) == room;
    return blocked ? taken : doors - taken;
}

/* ---- The mover ---- */

static bool takes_passage(const struct mutant *mutant, mzc_clue_place from, char room)
{
    const mzc_clue_board *board = mutant->model->board;
    char far_end = mzc_clue_board_passage(board, from.room);
    if (!far_end || !room || room == from.room || MAKES(NO_PASSAGES) ||
        (MAKES(PASSAGE_ONE_WAY) && room < from.room) ||
        (from.flag == 'S' ? MAKES(PASSAGE_NEEDS_V) : MAKES(PASSAGE_NEEDS_S)))
        return false;
    return room == far_end || MAKES(PASSAGE_TO_ANY_ROOM) ||
           (MAKES(PASSAGES_ALL_JOIN) && mzc_clue_board_passage(board, room));
}

static bool may_stay_without_roll(const struct mutant *mutant, const struct model_move *move)
{
    mzc_clue_place from = move->before[MAKES(FLAG_OF_FIRST_PLAYER) ? 0 : move->player];
    if (!from.room)
        return MAKES(SKIPS_TURN_ON_CELL);
    if (MAKES(STAYS_ONLY_ALONE) && has_company(move, from.room))
        return false;
    return from.flag == 'S' ? !MAKES(NEVER_STAYS) : MAKES(STAYS_WITH_V);
}

static bool may_stay_after_roll(const struct mutant *mutant, const struct model_move *move)
{
    const struct model *model = mutant->model;
    mzc_clue_place from = move->before[move->player];
    if ((MAKES(S_STAYS_AFTER_ROLL) && from.flag == 'S') ||
        (MAKES(BOXED_IN_BY_ONE_DOOR) && count_doors(model, move, from.room, true) > 0))
        return true;
    if (MAKES(BOXED_IN_IS_INVALID) ||
        (MAKES(BOXED_IN_ONLY_AT_DOORS) && count_doors(model, move, from.room, false) > 0) ||
        (MAKES(BOXED_IN_TAKES_PASSAGE) && mzc_clue_board_passage(model->board, from.room)))
        return false;
    return !mutant_has_walk(mutant, move, NULL);
}

static bool is_wrongly_stopped(const struct mutant *mutant, const struct model_move *move)
{
    mzc_clue_place from = move->before[move->player], to = move->after[move->player];
    return (MAKES(ROOM_HOLDS_ONE) && has_company(move, to.room)) ||
           (MAKES(ROOMMATE_BLOCKS) && has_company(move, from.room)) ||
           (MAKES(NO_ROOM_TO_ROOM) && from.room && to.room) ||
           (MAKES(S_MUST_STAY) && from.flag == 'S') ||
           (MAKES(ANY_BLOCKED_DOOR_SHUTS) && count_doors(mutant->model, move, from.room, true));
}

static bool mover_obeys(const struct mutant *mutant, const struct model_move *move)
{
    mzc_clue_place from = move->before[move->player], to = move->after[move->player];
    bool stays = from.room == to.room && same_cell(from.cell, to.cell);
    bool keeps_s = stays ? MAKES(S_MAY_BE_KEPT)
                         : MAKES(PASSAGE_KEEPS_S) && move->roll == 0 && from.flag == 'S';
    if (to.flag == 'S' && !MAKES(IGNORES_FINAL_FLAG) && !keeps_s)
        return false;
    mzc_clue_place entry = MAKES(PASSAGE_OF_FIRST_PLAYER) ? move->before[0] : from;
    if ((move->roll == 0 || MAKES(PASSAGE_WITH_ROLL)) && takes_passage(mutant, entry, to.room))
        return true;
    if (move->roll == 0)
        return stays && may_stay_without_roll(mutant, move);
    return (stays && may_stay_after_roll(mutant, move)) ||
           (!is_wrongly_stopped(mutant, move) && mutant_has_walk(mutant, move, &to));
}

bool mutant_accepts(const struct mutant *mutant, struct model_move move)
{
    misread_move(mutant, &move);
    return move.player >= 0 && move.player < PLAYERS && is_roll(mutant, &move) &&
           may_begin(mutant, &move) && is_possible(mutant, move.after, move.player) &&
           others_keep_still(mutant, &move) && mover_obeys(mutant, &move);
}
