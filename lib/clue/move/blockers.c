/* The evidence against a move: the tokens in its way, and the walk that shows what is wrong. */
#include "clue/move/move.h"

static bool walk_crosses(const struct walker *walker, node_id node)
{
    for (int i = 0; i < walker->length; i++)
        if (walker->walk[i] == node)
            return true;
    return false;
}

/* The tokens go back on an empty board one by one, and any that leaves no walk comes off again. */
unsigned mzi_find_blockers(const struct move *move)
{
    unsigned standing = NO_TOKENS;
    struct walker walker;
    bool has_walk = mzi_move_has_walk(move, standing, &walker);
    for (int other = 0; other < MZC_CLUE_PLAYERS; other++) {
        unsigned token = 1U << other;
        if (!has_walk || walk_crosses(&walker, node_at(move->board, move->before->places[other])))
            has_walk = mzi_move_has_walk(move, standing | token, &walker);
        if (has_walk)
            standing |= token;
    }
    return ALL_TOKENS & ~standing;
}

/* Lists a walk that crosses every blocker and no other token. If it missed a blocker, that one
 * would not be needed to block the move. */
static size_t list_blocked_steps(const struct move *move, node_id *steps)
{
    struct walker walker;
    mzi_move_has_walk(move, ALL_TOKENS & ~mzi_find_blockers(move), &walker);
    return walker_copy_steps(&walker, steps);
}

static size_t list_open_steps(const struct move *move, node_id *steps)
{
    struct walker walker;
    mzi_mover_can_walk(move, move->roll, &walker);
    return walker_copy_steps(&walker, steps);
}

static bool holds_token(const struct move *move, node_id node)
{
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++)
        if (node_at(move->board, move->before->places[player]) == node)
            return true;
    return false;
}

/* A neighbour of `at` that is one step nearer to `goal`. A free one is better, because a walk
 * through a token looks as if that token were to blame. */
static node_id step_towards(const struct move *move, node_id at, node_id goal)
{
    const struct graph *graph = &move->board->graph;
    const uint16_t *left = steps_to(graph, goal);
    node_id best = goal;
    for (int i = graph->first_link[at]; i < graph->first_link[at + 1]; i++) {
        node_id next = graph->links[i];
        if (left[next] != left[at] - 1 || graph->closed[next])
            continue;
        best = next;
        if (!holds_token(move, next))
            break;
    }
    return best;
}

static size_t list_shortest_steps(const struct move *move, node_id *steps)
{
    if (move_distance(move) == NO_WAY)
        return 0;
    node_id at = node_at(move->board, move_from(move)), goal = node_at(move->board, move_to(move));
    size_t count = 0;
    while (at != goal)
        at = steps[count++] = step_towards(move, at, goal);
    return count;
}

size_t mzi_list_failed_steps(const struct move *move, node_id *steps)
{
    switch (mzi_judge_move(move)) {
    case MZC_CLUE_BLOCKED:
        return list_blocked_steps(move, steps);
    case MZC_CLUE_MUST_MOVE:
        return list_open_steps(move, steps);
    case MZC_CLUE_TOO_FAR:
    case MZC_CLUE_NO_EXACT_PATH:
        return list_shortest_steps(move, steps);
    default:
        return 0;
    }
}
