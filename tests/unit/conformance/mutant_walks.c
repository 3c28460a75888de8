/* A mutant's search for a walk. */
#include "mutant.h"

#include <stdlib.h>

enum { SIDES = 4, DIRECTIONS = 8, PIP_COUNTS = 16, DEPTH_TRIED = 11, SPARE_TRIED = 10 };

#define MAKES(name) (search->mutant->mistake == (name))

struct search {
    const struct mutant *mutant;
    const struct model *model;
    const struct model_move *move;
    mzc_clue_place from;
    const mzc_clue_place *goal;
    mzc_cell first; /* the door cell by which the mover left its room */
    int visits[MODEL_SIDE][MODEL_SIDE];
    bool failed[MODEL_SIDE][MODEL_SIDE][PIP_COUNTS];
};

static mzc_cell neighbour(mzc_cell cell, int direction)
{
    static const mzc_cell steps[DIRECTIONS] = {{-1, 0}, {0, 1}, {1, 0},  {0, -1},
                                               {-1, 1}, {1, 1}, {1, -1}, {-1, -1}};
    return (mzc_cell){cell.row + steps[direction].row, cell.col + steps[direction].col};
}

static int manhattan(mzc_cell a, mzc_cell b)
{
    return abs(a.row - b.row) + abs(a.col - b.col);
}

static bool is_part(const struct model *model, mzc_cell cell, mzc_clue_square square, char room)
{
    return model_square(model, cell) == square && model->rooms[cell.row][cell.col] == room;
}

static bool is_door(const struct model *model, mzc_cell cell, char room)
{
    return is_part(model, cell, MZC_CLUE_SQUARE_DOOR, room);
}

static bool touches(const struct model *model, mzc_cell cell, mzc_clue_square square, char room)
{
    for (int side = 0; side < SIDES; side++)
        if (is_part(model, neighbour(cell, side), square, room))
            return true;
    return false;
}

/* Steps through the grid in reading order, from before its first cell. */
static const mzc_cell before_grid = {0, -1};
static bool next_cell(const struct model *model, mzc_cell *cell)
{
    if (++cell->col == model->cols)
        *cell = (mzc_cell){cell->row + 1, 0};
    return cell->row < model->rows;
}

static bool is_first_door(const struct model *model, mzc_cell door, char room)
{
    mzc_cell cell = before_grid;
    while (next_cell(model, &cell) && !is_door(model, cell, room))
        continue;
    return same_cell(cell, door);
}

static bool holds_token(const struct search *search, mzc_cell cell)
{
    const struct model_move *move = search->move;
    const mzc_clue_place *places = MAKES(BLOCKS_BY_AFTER_STATE) ? move->after : move->before;
    int end = MZC_CLUE_PLAYERS - MAKES(LAST_TOKEN_UNSEEN);
    for (int other = MAKES(FIRST_TOKEN_UNSEEN); other < end; other++)
        if (other != move->player && !places[other].room && same_cell(places[other].cell, cell))
            return true;
    return false;
}

static bool is_floor(const struct search *search, mzc_cell cell, int pips)
{
    const struct model *model = search->model;
    if (cell.row < 0 || cell.row >= model->rows || cell.col < 0 || cell.col >= model->cols)
        return false;
    mzc_cell own;
    switch (model->squares[cell.row][cell.col]) {
    case MZC_CLUE_SQUARE_OFF:
        return MAKES(CROSSES_WALLS);
    case MZC_CLUE_SQUARE_ROOM:
        return MAKES(CROSSES_ROOM_CELLS);
    case MZC_CLUE_SQUARE_START:
        mzc_clue_board_start(model->board, search->move->player, &own);
        if (!same_cell(cell, own))
            return MAKES(CROSSES_STARTS);
        return pips == 1 ? MAKES(ENDS_ON_OWN_START) : MAKES(CROSSES_OWN_START);
    default:
        return true;
    }
}

static bool is_blocked(const struct search *search, mzc_cell cell, int pips)
{
    const mzc_clue_place *goal = search->goal;
    if (MAKES(PASSES_TOKENS) || (MAKES(SHARES_CELLS) && pips == 1) ||
        (MAKES(IGNORES_BLOCKED_WAY_OUT) && is_door(search->model, cell, search->from.room)) ||
        (MAKES(IGNORES_BLOCKED_WAY_IN) && goal && is_door(search->model, cell, goal->room)))
        return false;
    return holds_token(search, cell);
}

static bool is_goal(const struct search *search, mzc_cell cell)
{
    return !search->goal || (!search->goal->room && same_cell(search->goal->cell, cell));
}

static bool may_revisit(const struct search *search, mzc_cell cell, mzc_cell previous, int pips)
{
    bool is_origin = !search->from.room && same_cell(cell, search->from.cell);
    if (MAKES(DISTANCE_AND_PARITY) || same_cell(cell, previous))
        return MAKES(DISTANCE_AND_PARITY);
    if (is_origin)
        return pips == 1 ? MAKES(RETURNS_TO_ORIGIN) : MAKES(CROSSES_ORIGIN);
    return MAKES(ONLY_NO_STEP_BACK) || (MAKES(CROSSES_GOAL) && is_goal(search, cell));
}

static bool leads_into(const struct search *search, mzc_cell cell, char room)
{
    const struct model *model = search->model;
    bool any_wall = MAKES(ENTERS_THROUGH_WALL) ||
                    (MAKES(DOOR_SERVES_ANY_ROOM) && model->rooms[cell.row][cell.col]);
    if ((any_wall && touches(model, cell, MZC_CLUE_SQUARE_ROOM, room)) ||
        (MAKES(ENTERS_BESIDE_DOOR) && touches(model, cell, MZC_CLUE_SQUARE_DOOR, room)))
        return true;
    return is_door(model, cell, room) && (!MAKES(ONE_DOOR_IN) || is_first_door(model, cell, room));
}

static bool enters_room(const struct search *search, mzc_cell cell, int pips)
{
    const mzc_clue_place *place = search->goal;
    const char *room = place ? &place->room : &search->model->rooms[cell.row][cell.col];
    bool may_return =
        MAKES(REENTERS_ROOM) || (MAKES(REENTERS_BY_OTHER_DOOR) && !same_cell(cell, search->first));
    int cost = 1 - MAKES(ENTERING_IS_FREE) + MAKES(ENTERING_COSTS_TWO);
    return *room && (*room != search->from.room || may_return) &&
           (MAKES(EXACT_ROLL_FOR_ROOM) ? pips == cost : pips >= cost) &&
           leads_into(search, cell, *room);
}

static mzc_cell wrap(const struct search *search, mzc_cell cell)
{
    int rows = search->model->rows, cols = search->model->cols, index = cell.row * cols + cell.col;
    if (MAKES(WRAPS_ROUND))
        return (mzc_cell){(cell.row + rows) % rows, (cell.col + cols) % cols};
    return MAKES(WRAPS_TO_NEXT_ROW) ? (mzc_cell){index / cols, index % cols} : cell;
}

static bool walk_on(struct search *search, mzc_cell cell, mzc_cell previous, int pips);

static bool step(struct search *search, mzc_cell before, mzc_cell from, mzc_cell to, int pips)
{
    if (!is_floor(search, to, pips) || is_blocked(search, to, pips) ||
        (search->visits[to.row][to.col] && !may_revisit(search, to, before, pips)) ||
        (MAKES(REMEMBERS_DEAD_ENDS) && search->failed[to.row][to.col][pips]))
        return false;
    search->visits[to.row][to.col]++;
    bool found = walk_on(search, to, from, pips - 1);
    search->visits[to.row][to.col] -= !MAKES(NEVER_UNMARKS);
    search->failed[to.row][to.col][pips] = true;
    return found;
}

static bool leave_room(struct search *search, char room, int pips)
{
    const struct model *model = search->model;
    for (mzc_cell cell = before_grid; pips > 0 && next_cell(model, &cell);) {
        bool opens = MAKES(LEAVES_THROUGH_WALL) ? touches(model, cell, MZC_CLUE_SQUARE_ROOM, room)
                                                : is_door(model, cell, room);
        if (!opens || (MAKES(ONE_DOOR_OUT) && !is_first_door(model, cell, room)))
            continue;
        search->first = cell;
        if (step(search, before_grid, before_grid, cell, pips))
            return true;
    }
    return false;
}

static bool walk_on(struct search *search, mzc_cell cell, mzc_cell previous, int pips)
{
    bool may_stop = pips == 0 || MAKES(ROLL_IS_MAXIMUM);
    if ((may_stop && is_goal(search, cell)) || enters_room(search, cell, pips))
        return true;
    char door_of = search->model->rooms[cell.row][cell.col];
    if (pips == 0 || (MAKES(DOOR_CELL_ENDS_WALK) && door_of && pips < search->move->roll))
        return false;
    if (MAKES(ROOM_IS_SHORT_CUT) && door_of && leave_room(search, door_of, pips - 1))
        return true;
    const struct mutant *mutant = search->mutant;
    for (int i = 0; i < (MAKES(DIAGONAL) ? DIRECTIONS : SIDES); i++) {
        int direction = i < SIDES ? (mutant->first_side + i * mutant->turn) % SIDES : i;
        if (step(search, previous, cell, wrap(search, neighbour(cell, direction)), pips))
            return true;
    }
    return false;
}

static bool walk(const struct mutant *mutant, const struct model_move *move,
                 const mzc_clue_place *goal, int pips)
{
    mzc_clue_place from = move->before[move->player];
    struct search *search = &(struct search){
        .mutant = mutant, .model = mutant->model, .move = move, .from = from, .goal = goal};
    if (from.room)
        return leave_room(search, from.room,
                          pips + MAKES(LEAVING_IS_FREE) - MAKES(LEAVING_COSTS_TWO));
    search->visits[from.cell.row][from.cell.col] = 1;
    return walk_on(search, from.cell, before_grid, pips);
}

/* Returns the least roll that leads to the goal, or more than the roll of the move. */
static int least_roll(const struct mutant *mutant, const struct model_move *move,
                      const mzc_clue_place *goal)
{
    int pips = 1;
    while (pips <= move->roll && !walk(mutant, move, goal, pips))
        pips++;
    return pips;
}

static int least_roll_alone(const struct mutant *mutant, const struct model_move *move,
                            const mzc_clue_place *goal)
{
    return least_roll(&(struct mutant){mutant->model, PASSES_TOKENS, 0, 1}, move, goal);
}

/* The mistakes that measure instead of searching are made only between two cells. */
static bool walks_between_cells(const struct mutant *mutant, const struct model_move *move,
                                const mzc_clue_place *goal)
{
    int roll = move->roll, apart = manhattan(move->before[move->player].cell, goal->cell);
    bool found = walk(mutant, move, goal, roll);
    switch (mutant->mistake) {
    case MANHATTAN:
        return found || apart == roll;
    case SHORTEST_ONLY:
        return least_roll(mutant, move, goal) == roll;
    case SHORT_DETOURS_ONLY:
        return found && least_roll(mutant, move, goal) + SIDES >= roll;
    case ONLY_TOWARDS_GOAL:
        return found && least_roll_alone(mutant, move, goal) == apart;
    case NO_WAY_ROUND_TOKENS:
        return found && least_roll_alone(mutant, move, goal) == least_roll(mutant, move, goal);
    case ONE_STEP_MORE:
        return found || walk(mutant, move, goal, roll + 1);
    default:
        return found;
    }
}

bool mutant_has_walk(const struct mutant *mutant, const struct model_move *move,
                     const mzc_clue_place *goal)
{
    if (mutant->mistake == DEPTH_LIMIT && move->roll > DEPTH_TRIED)
        return false;
    if (mutant->mistake == FEW_SPARE_PIPS && goal && goal->room &&
        move->roll - least_roll(mutant, move, goal) > SPARE_TRIED)
        return false;
    if (goal && !goal->room && !move->before[move->player].room)
        return walks_between_cells(mutant, move, goal);
    return walk(mutant, move, goal, move->roll);
}
