/* Finds the action that heads for the nearest of some rooms. The novice and the logician move by
 * this, so what it chooses may never change. */
#include "clue_game/actions.h"

/* The fewest steps from a node to any of the rooms, over any number of turns. */
static int steps_left(const mzc_clue_setup *setup, node_id from, mzc_clue_cards rooms)
{
    int fewest = NO_WAY;
    FOR_EACH_CARD (card, rooms) {
        int steps = journeys_to(&setup->board->graph, setup->rooms[card - FIRST_ROOM])[from];
        fewest = steps < fewest ? steps : fewest;
    }
    return fewest;
}

/* The first of the nodes that are nearest to the rooms. There is at least one. */
static node_id nearest(const mzc_clue_setup *setup, const node_id *nodes, size_t count,
                       mzc_clue_cards rooms)
{
    node_id best = nodes[0];
    for (size_t i = 1; i < count; i++)
        if (steps_left(setup, nodes[i], rooms) < steps_left(setup, best, rooms))
            best = nodes[i];
    return best;
}

static mzc_clue_event_kind begin_turn(const mzc_clue_view *view, mzc_clue_cards rooms)
{
    const mzc_clue_setup *setup = &view->setup;
    mzc_clue_place here = mover_place(setup, &view->position);
    if (mover_may_stay(setup, &view->position) && card_of_room(setup, here.room) & rooms)
        return MZC_CLUE_STAY;
    char beyond = mover_passage(setup, &view->position);
    if (!beyond)
        return MZC_CLUE_ROLL;
    /* The other end of the passage and each door cell are all one step away. */
    const struct graph *graph = &setup->board->graph;
    const uint16_t *doors = &graph->first_link[room_node(here.room)];
    for (int door = doors[0]; door < doors[1]; door++)
        if (steps_left(setup, graph->links[door], rooms) <
            steps_left(setup, room_node(beyond), rooms))
            return MZC_CLUE_ROLL;
    return MZC_CLUE_PASSAGE;
}

mzc_status mzc_clue_view_head_for(const mzc_clue_view *view, mzc_clue_cards rooms,
                                  mzc_clue_action *out)
{
    CLEAR_RESULT(out, (mzc_clue_action){0});
    if (!view || !rooms || rooms & ~room_cards(&view->setup) || !out)
        return MZC_ERR_ARGUMENT;
    mzc_clue_phase phase = view->position.phase;
    if (!mzi_view_has_choice(view) ||
        (phase != MZC_CLUE_PHASE_TURN && phase != MZC_CLUE_PHASE_MOVE))
        return MZC_ERR_STATE;
    if (phase == MZC_CLUE_PHASE_TURN) {
        out->kind = begin_turn(view, rooms);
    } else {
        node_id ends[MAX_NODES];
        node_id end = nearest(&view->setup, ends, mzi_list_move_ends(view, ends), rooms);
        *out = (mzc_clue_action){MZC_CLUE_MOVE, .place = place_at(view->setup.board, end)};
    }
    return MZC_OK;
}
