/* Playing: where a token can go, by which walk, and putting it there. */
#include "clue/move/move.h"

#include "clue/board/routes.h"
#include "clue/state_check.h"
#include "core/macros.h"

_Static_assert(MZC_CLUE_MAX_PLACES >= BOARD_MAX_SIDE * BOARD_MAX_SIDE,
               "a board has no more places than cells");

static mzc_status copy_places(const mzc_clue_board *board, const node_id *nodes, size_t needed,
                              mzc_clue_place *places, size_t capacity, size_t *count)
{
    *count = needed;
    if (needed > capacity)
        return MZC_ERR_LIMIT;
    for (size_t i = 0; i < needed; i++)
        places[i] = place_at(board, nodes[i]);
    return MZC_OK;
}

static mzc_status check_turn(const mzc_clue_board *board, const mzc_clue_state *state, int player,
                             int roll, unsigned flags)
{
    if (!board || !state || !is_player(player) || !is_roll(roll, flags) || flags & ~CLUE_FLAGS)
        return MZC_ERR_ARGUMENT;
    return is_possible(board, state) ? MZC_OK : MZC_ERR_STATE;
}

/* ---- Destinations ---- */

static size_t list_without_roll(const mzc_clue_board *board, mzc_clue_place from, node_id *ends)
{
    size_t count = 0;
    for (const char *room = board->letters; *room; room++)
        if (*room == from.room ? from.flag == 'S'
                               : *room == mzc_clue_board_passage(board, from.room))
            ends[count++] = room_node(*room);
    return count;
}

mzc_status mzc_clue_list_destinations(const mzc_clue_board *board, const mzc_clue_state *state,
                                      int player, int roll, unsigned flags, mzc_clue_place *places,
                                      size_t capacity, size_t *count)
{
    CLEAR_RESULT(count, 0);
    if (!count || (!places && capacity > 0))
        return MZC_ERR_ARGUMENT;
    mzc_status status = check_turn(board, state, player, roll, flags);
    if (status != MZC_OK)
        return status;
    node_id ends[MAX_NODES];
    size_t needed = roll == 0 ? list_without_roll(board, state->places[player], ends)
                              : mzi_list_ends_or_stay(board, state, player, roll, ends);
    return copy_places(board, ends, needed, places, capacity, count);
}

/* ---- Walks ---- */

/* Lists the node after each step of a valid move, and returns how many there are. */
static size_t list_steps(const struct move *move, node_id *steps)
{
    if (move_stays(move))
        return 0;
    if (move->roll == 0) {
        steps[0] = room_node(move_to(move).room);
        return 1;
    }
    struct walker walker;
    mzi_move_has_walk(move, ALL_TOKENS, &walker);
    return walker_copy_steps(&walker, steps);
}

static mzc_status copy_walk(const struct move *move, const node_id *steps, size_t length,
                            mzc_clue_place *places, size_t capacity, size_t *count)
{
    *count = 1 + length;
    if (length >= capacity)
        return MZC_ERR_LIMIT;
    places[0] = move_from(move); /* whose flag may be S */
    for (size_t i = 0; i < length; i++)
        places[1 + i] = place_at(move->board, steps[i]);
    return MZC_OK;
}

mzc_status mzc_clue_find_walk(const mzc_clue_board *board, const mzc_clue_state *before, int player,
                              int roll, const mzc_clue_state *after, unsigned flags,
                              mzc_clue_place *places, size_t capacity, size_t *count)
{
    CLEAR_RESULT(count, 0);
    const struct move move = {board, before, after, player, roll, flags};
    if (!can_judge(&move) || !count || (!places && capacity > 0))
        return MZC_ERR_ARGUMENT;
    if (mzi_judge_move(&move) != MZC_CLUE_VALID)
        return MZC_ERR_STATE;
    node_id steps[MAX_ROLL];
    return copy_walk(&move, steps, list_steps(&move, steps), places, capacity, count);
}

mzc_status mzc_clue_find_failed_walk(const mzc_clue_board *board, const mzc_clue_state *before,
                                     int player, int roll, const mzc_clue_state *after,
                                     unsigned flags, mzc_clue_place *places, size_t capacity,
                                     size_t *count)
{
    CLEAR_RESULT(count, 0);
    const struct move move = {board, before, after, player, roll, flags};
    if (!can_judge(&move) || !count || (!places && capacity > 0))
        return MZC_ERR_ARGUMENT;
    node_id steps[MAX_NODES];
    size_t length = mzi_list_failed_steps(&move, steps);
    return length == 0 ? MZC_OK : copy_walk(&move, steps, length, places, capacity, count);
}

/* ---- Applying ---- */

mzc_status mzc_clue_apply_move(const mzc_clue_board *board, mzc_clue_state *state, int player,
                               int roll, mzc_clue_place destination, unsigned flags)
{
    mzc_status status = check_turn(board, state, player, roll, flags);
    if (status != MZC_OK)
        return status;
    mzc_clue_state after = *state;
    const struct move move = {board, state, &after, player, roll, flags};
    if (mzc_clue_state_set(&after, player, destination) != MZC_OK ||
        mzi_judge_move(&move) != MZC_CLUE_VALID)
        return MZC_ERR_STATE;
    *state = after;
    return MZC_OK;
}

mzc_status mzc_clue_apply_transfer(const mzc_clue_board *board, mzc_clue_state *state, int player,
                                   int suspect)
{
    if (!board || !state || !is_player(player) || !is_player(suspect))
        return MZC_ERR_ARGUMENT;
    char room = state->places[player].room;
    if (!room || !is_possible(board, state))
        return MZC_ERR_STATE;
    if (state->places[suspect].room != room)
        state->places[suspect] = (mzc_clue_place){.room = room, .flag = 'S'};
    return MZC_OK;
}
