/* A route keeps the cells of one walk as a 64-bit signature. Several cells share each bit, so a
 * signature proves that a cell is not on the walk, and never that it is. Wherever there is no such
 * proof a search decides, so the answers are exactly those of searching. */
#include "clue/routes.h"

#include "clue/state.h"
#include "core/buffer.h"

#include <stdlib.h>

struct route {
    uint64_t signature;
    node_id end;
};

struct routes {
    const struct route *first, *past;
};

/* With 14 bits from row to row, cells that share a bit are at least 11 steps apart. A room has
 * no bit, since nothing blocks it. */
static uint64_t signature_of(const struct graph *graph, node_id node)
{
    mzc_cell cell = graph->cells[node];
    return (uint64_t)!is_room_node(node) << ((cell.row * 14 + cell.col) % 64);
}

static size_t list_index(const struct graph *graph, node_id from, int roll)
{
    return (size_t)(roll - 1) * (size_t)graph->nodes + from;
}

static struct routes routes_from(const mzc_clue_board *board, node_id from, int roll)
{
    const uint32_t *first = &board->first_route[list_index(&board->graph, from, roll)];
    return (struct routes){board->routes + first[0], board->routes + first[1]};
}

/* Whether distance and parity allow a route. */
static inline bool is_candidate(const struct graph *graph, node_id from, int roll, node_id end)
{
    int spare = roll - steps_to(graph, from)[end]; /* the same both ways */
    return spare >= 0 && (spare % 2 == 0 || is_room_node(from) || is_room_node(end));
}

/* ---- Building ---- */

static size_t list_candidates(const struct graph *graph, node_id from, int roll, node_id *out)
{
    size_t count = 0;
    for (int node = 0; node < graph->nodes; node++)
        if (is_candidate(graph, from, roll, (node_id)node))
            out[count++] = (node_id)node;
    return count;
}

/* Most routes are one step, then a shorter route that does not come back through `from`. */
static void extend_shorter_routes(const mzc_clue_board *board, node_id from, int roll,
                                  uint64_t *signatures)
{
    const struct graph *graph = &board->graph;
    uint64_t own = signature_of(graph, from);
    for (int i = graph->first_link[from]; i < graph->first_link[from + 1]; i++) {
        node_id next = graph->links[i];
        if (graph->closed[next])
            continue;
        struct routes shorter = routes_from(board, next, roll - 1);
        for (const struct route *route = shorter.first; route < shorter.past; route++)
            if (!(route->signature & own) && !is_room_node(route->end))
                signatures[route->end] = route->signature | signature_of(graph, next);
    }
}

static bool search_route(struct walker *walker, struct route *route)
{
    if (!mzi_walker_reaches(walker, route->end))
        return false;
    for (int i = 0; i < walker->length; i++)
        route->signature |= signature_of(walker->graph, walker->walk[i]);
    return true;
}

/* `signatures` is scratch space for each node. */
static void add_routes(const mzc_clue_board *board, node_id from, int roll, uint64_t *signatures,
                       struct buffer *all)
{
    node_id candidates[MAX_NODES];
    size_t count = list_candidates(&board->graph, from, roll, candidates);
    for (size_t i = 0; i < count; i++)
        signatures[candidates[i]] = 0;
    if (roll > 1)
        extend_shorter_routes(board, from, roll, signatures);

    struct walker walker;
    mzi_walker_begin_alone(&walker, board, from, roll);
    for (size_t i = 0; i < count; i++) {
        struct route route = {signatures[candidates[i]], candidates[i]};
        if (route.signature || search_route(&walker, &route))
            mzi_buffer_add(all, (const char *)&route, sizeof route);
    }
}

mzc_status mzi_board_build_routes(mzc_clue_board *board)
{
    size_t nodes = (size_t)board->graph.nodes, lists = MAX_ROLL * nodes;
    board->first_route = calloc(lists + 1, sizeof *board->first_route);
    uint64_t *signatures = calloc(nodes, sizeof *signatures);
    struct buffer all = {.failed = !board->first_route || !signatures};
    mzi_buffer_reserve(&all, 0); /* so that a board without routes has an array too */

    for (size_t list = 0; list < lists && !all.failed; list++) {
        board->routes = (void *)all.data;
        add_routes(board, (node_id)(list % nodes), (int)(list / nodes) + 1, signatures, &all);
        board->first_route[list + 1] = (uint32_t)(all.length / sizeof(struct route));
    }
    board->routes = (void *)all.data;
    free(signatures);
    return all.failed ? MZC_ERR_MEMORY : MZC_OK;
}

/* ---- Looking up ---- */

/* The other tokens that are near enough to matter. */
static uint64_t signature_of_tokens(const mzc_clue_board *board, const mzc_clue_state *state,
                                    node_id from, int roll)
{
    const uint16_t *steps = steps_to(&board->graph, from);
    uint64_t signature = 0;
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++) {
        node_id node = node_at(board, state->places[player]);
        signature |= signature_of(&board->graph, node) * ((steps[node] <= roll) & (node != from));
    }
    return signature;
}

size_t mzi_list_ends(const mzc_clue_board *board, const mzc_clue_state *state, int player, int roll,
                     node_id ends[MAX_NODES])
{
    struct walker walker;
    mzi_walker_begin(&walker, board, state, player, roll, ALL_TOKENS);
    uint64_t tokens = signature_of_tokens(board, state, walker.from, roll);
    struct routes routes = routes_from(board, walker.from, roll);
    size_t count = 0;
    for (const struct route *route = routes.first; route < routes.past; route++)
        if (!(route->signature & tokens) || mzi_walker_reaches(&walker, route->end))
            ends[count++] = route->end;
    return count;
}

/* A binary search in which the processor has no branch to guess, as it would with bsearch(). */
static const struct route *find_route(struct routes routes, node_id end)
{
    const struct route *route = routes.first;
    for (ptrdiff_t count = routes.past - routes.first; count > 1; count -= count / 2)
        route += count / 2 * (route[count / 2].end <= end);
    return route < routes.past && route->end == end ? route : NULL;
}

enum reach mzi_reach(const mzc_clue_board *board, const mzc_clue_state *state, int player, int roll,
                     node_id end)
{
    node_id from = node_at(board, state->places[player]);
    if (!is_candidate(&board->graph, from, roll, end))
        return REACH_NONE;
    const struct route *route = find_route(routes_from(board, from, roll), end);
    if (!route)
        return REACH_NONE;
    if (!(route->signature & signature_of_tokens(board, state, from, roll)))
        return REACH_FREE;
    struct walker walker;
    mzi_walker_begin(&walker, board, state, player, roll, ALL_TOKENS);
    return mzi_walker_reaches(&walker, end) ? REACH_FREE : REACH_BLOCKED;
}
