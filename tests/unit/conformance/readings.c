#include "readings.h"

#define DIFFERS(name) (reading->ruling == MZC_CLUE_RULING_##name)

struct reading {
    const struct model *model;
    unsigned ruling;
    const struct model_move *move;
    mzc_clue_place from, to;
    bool stays;
    int fetched; /* the token that a suggestion brings, or -1 */

    /* What the walks of the roll come to. */
    bool taken[MODEL_SIDE][MODEL_SIDE];
    bool any_step, ends_on_cell, ends_in_room, arrives, passes_goal;
};

static bool is_open(const struct reading *reading, mzc_cell cell)
{
    return model_is_corridor(reading->model, cell) ||
           (DIFFERS(START_SQUARES) && model_square(reading->model, cell) == MZC_CLUE_SQUARE_START);
}

static bool is_possible(const struct reading *reading, const mzc_clue_place *places)
{
    if (!DIFFERS(START_SQUARES))
        return model_is_possible(reading->model, places);
    for (const mzc_clue_place *place = places; place < places + MZC_CLUE_PLAYERS; place++) {
        if (place->room ? !mzc_clue_board_room_name(reading->model->board, place->room) ||
                              (place->flag != 'V' && place->flag != 'S')
                        : !is_open(reading, place->cell))
            return false;
        for (const mzc_clue_place *other = places; other < place; other++)
            if (!place->room && model_same_place(*place, *other))
                return false;
    }
    return true;
}

static bool others_obey(struct reading *reading)
{
    const struct model_move *move = reading->move;
    char room = reading->to.room;
    bool may_bring = (move->flags & MZC_CLUE_ALLOW_SUGGESTION) && room &&
                     (!reading->stays || move->roll == 0 || DIFFERS(BOXED_SUGGESTION));
    for (int other = 0; other < MZC_CLUE_PLAYERS; other++) {
        mzc_clue_place from = move->before[other], to = move->after[other];
        if (other == move->player || model_same_place(from, to))
            continue;
        if (!may_bring || reading->fetched >= 0 || to.room != room || to.flag != 'S' ||
            (from.room == room && !DIFFERS(PRESENT_SUSPECT)))
            return false;
        reading->fetched = other;
    }
    return true;
}

static void walk_on(struct reading *reading, mzc_cell cell, int pips);

static void step_onto(struct reading *reading, mzc_cell cell, int pips)
{
    if (!is_open(reading, cell) || reading->taken[cell.row][cell.col])
        return;
    bool is_goal = model_same_place(reading->to, (mzc_clue_place){.cell = cell});
    reading->any_step = true;
    reading->passes_goal |= is_goal;
    reading->arrives |= is_goal && pips == 1;
    reading->ends_on_cell |= pips == 1;
    reading->taken[cell.row][cell.col] = true;
    if (pips > 1)
        walk_on(reading, cell, pips - 1);
    reading->taken[cell.row][cell.col] = false;
}

static void walk_on(struct reading *reading, mzc_cell cell, int pips)
{
    char door_of = reading->model->rooms[cell.row][cell.col];
    if (door_of && door_of != reading->from.room) {
        reading->ends_in_room = true;
        reading->arrives |= door_of == reading->to.room;
        if (DIFFERS(PASS_DOOR) && pips < reading->move->roll)
            return;
    }
    for (int side = -1; side <= 1; side += 2) {
        step_onto(reading, (mzc_cell){cell.row + side, cell.col}, pips);
        step_onto(reading, (mzc_cell){cell.row, cell.col + side}, pips);
    }
}

static void try_every_walk(struct reading *reading)
{
    const struct model_move *move = reading->move;
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++) {
        mzc_clue_place place = move->before[player];
        if (!place.room && !(DIFFERS(FETCHED_BLOCKER) && player == reading->fetched))
            reading->taken[place.cell.row][place.cell.col] = true;
    }
    if (!reading->from.room)
        walk_on(reading, reading->from.cell, move->roll);
    for (int row = 0; reading->from.room && row < reading->model->rows; row++)
        for (int col = 0; col < reading->model->cols; col++)
            if (reading->model->rooms[row][col] == reading->from.room)
                step_onto(reading, (mzc_cell){row, col}, move->roll);
}

static bool mover_obeys(struct reading *reading)
{
    mzc_clue_place from = reading->from, to = reading->to;
    char far_end = mzc_clue_board_passage(reading->model->board, from.room);
    if (reading->move->roll == 0)
        return to.flag == 'V' && (reading->stays ? from.flag == 'S' : to.room == far_end);
    try_every_walk(reading);
    bool boxed_in = !reading->ends_on_cell && !reading->ends_in_room;
    if (boxed_in && DIFFERS(BOXED_FLAG) && from.flag == 'S')
        return reading->stays && to.flag == 'S';
    if (to.flag == 'S')
        return false;
    if (boxed_in && DIFFERS(BOXED_PASSAGE) && far_end)
        return to.room == far_end;
    if (boxed_in && DIFFERS(BOXED_IN) && (!from.room || reading->any_step))
        return reading->passes_goal;
    return reading->stays ? boxed_in || (DIFFERS(ONLY_ROOMS) && !reading->ends_on_cell)
                          : reading->arrives;
}

bool reading_accepts(const struct model *model, unsigned ruling, const struct model_move *move)
{
    int dice = move->flags & MZC_CLUE_ONE_DIE ? 1 : 2;
    if (move->player < 0 || move->player >= MZC_CLUE_PLAYERS ||
        (move->roll != 0 && (move->roll < dice || move->roll > 6 * dice)))
        return false;
    mzc_clue_place from = move->before[move->player], to = move->after[move->player];
    struct reading reading = {
        .model = model,
        .ruling = ruling,
        .move = move,
        .from = from,
        .to = to,
        .stays = from.room ? from.room == to.room : model_same_place(from, to),
        .fetched = -1,
    };
    return is_possible(&reading, move->before) && is_possible(&reading, move->after) &&
           others_obey(&reading) && mover_obeys(&reading);
}
