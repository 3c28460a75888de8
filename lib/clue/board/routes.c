/* A route remembers two sample walks, each as a "signature": 64 bits, with one set for each cell of
 * the walk. Several cells share each bit, so a signature can prove that a cell is not on the walk,
 * but never that it is. Where it proves that no token is in the way, the walk is legal. Otherwise a
 * search decides, so the answers are exactly those of searching. */
#include "clue/board/routes.h"

#include "clue/state.h"
#include "core/buffer.h"

#include <stdlib.h>

struct route {
    uint64_t signatures[2]; /* two, because a token is less likely to stand on both */
};

/* The routes from one node with one roll. Their ends have a sorted array of their own, so that
 * looking for one reads a single cache line. */
struct routes {
    const node_id *ends;
    const struct route *routes;
    size_t count;
};

struct builder {
    struct buffer ends, routes;
    struct route *by_end; /* scratch space for each node */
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
    return (struct routes){board->route_ends + first[0], board->routes + first[0],
                           first[1] - first[0]};
}

/* Whether distance and parity allow a route. */
static inline bool is_candidate(const struct graph *graph, node_id from, int roll, node_id end)
{
    int spare = roll - steps_to(graph, from)[end]; /* A distance is the same both ways. */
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

/* Keeps the first and the last walk found, which tend to set out in different directions. */
static void add_walk(struct route *route, uint64_t signature)
{
    if (!route->signatures[0])
        route->signatures[0] = signature;
    route->signatures[1] = signature;
}

/* Most walks are one step, then a shorter walk that does not come back through `from`. */
static void extend_shorter_routes(const mzc_clue_board *board, node_id from, int roll,
                                  struct route *by_end)
{
    const struct graph *graph = &board->graph;
    uint64_t own = signature_of(graph, from);
    for (int i = graph->first_link[from]; i < graph->first_link[from + 1]; i++) {
        node_id next = graph->links[i];
        if (graph->closed[next])
            continue;
        uint64_t step = signature_of(graph, next);
        struct routes shorter = routes_from(board, next, roll - 1);
        for (size_t j = 0; j < shorter.count; j++)
            for (int walk = 0; walk < 2 && !is_room_node(shorter.ends[j]); walk++)
                if (!(shorter.routes[j].signatures[walk] & own))
                    add_walk(&by_end[shorter.ends[j]], shorter.routes[j].signatures[walk] | step);
    }
}

static bool search_route(struct walker *walker, node_id end, struct route *route)
{
    if (!mzi_walker_reaches(walker, end))
        return false;
    uint64_t signature = 0;
    for (int i = 0; i < walker->length; i++)
        signature |= signature_of(walker->graph, walker->walk[i]);
    add_walk(route, signature);
    return true;
}

static void add_routes(const mzc_clue_board *board, node_id from, int roll, struct builder *builder)
{
    node_id candidates[MAX_NODES];
    size_t count = list_candidates(&board->graph, from, roll, candidates);
    for (size_t i = 0; i < count; i++)
        builder->by_end[candidates[i]] = (struct route){0};
    if (roll > 1)
        extend_shorter_routes(board, from, roll, builder->by_end);

    struct walker walker;
    mzi_walker_begin_alone(&walker, board, from, roll);
    for (size_t i = 0; i < count; i++) {
        struct route *route = &builder->by_end[candidates[i]];
        if (route->signatures[0] || search_route(&walker, candidates[i], route)) {
            mzi_buffer_add(&builder->ends, (const char *)&candidates[i], sizeof(node_id));
            mzi_buffer_add(&builder->routes, (const char *)route, sizeof *route);
        }
    }
}

/* Gives the board its arrays, which move as they grow, and says whether they are whole. */
static bool hand_over_arrays(struct builder *builder, mzc_clue_board *board)
{
    bool whole = mzi_buffer_reserve(&builder->ends, 0) && mzi_buffer_reserve(&builder->routes, 0);
    board->route_ends = (void *)builder->ends.data;
    board->routes = (void *)builder->routes.data;
    return whole;
}

mzc_status mzi_board_build_routes(mzc_clue_board *board)
{
    size_t nodes = (size_t)board->graph.nodes, lists = MAX_ROLL * nodes;
    board->first_route = calloc(lists + 1, sizeof *board->first_route);
    struct builder builder = {.by_end = calloc(nodes, sizeof *builder.by_end)};
    bool whole = board->first_route && builder.by_end && hand_over_arrays(&builder, board);
    for (size_t list = 0; list < lists && whole; list++) {
        add_routes(board, (node_id)(list % nodes), (int)(list / nodes) + 1, &builder);
        board->first_route[list + 1] = (uint32_t)(builder.ends.length / sizeof(node_id));
        whole = hand_over_arrays(&builder, board);
    }
    free(builder.by_end);
    return whole ? MZC_OK : MZC_ERR_MEMORY;
}

/* ---- Looking up ---- */

/* The signature of the other tokens that are near enough to matter. */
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

static bool is_clear(const struct route *route, uint64_t tokens)
{
    return ((route->signatures[0] & tokens) == 0) | ((route->signatures[1] & tokens) == 0);
}

size_t mzi_list_ends(const mzc_clue_board *board, const mzc_clue_state *state, int player, int roll,
                     node_id ends[MAX_NODES])
{
    struct walker walker;
    mzi_walker_begin(&walker, board, state, player, roll, ALL_TOKENS);
    uint64_t tokens = signature_of_tokens(board, state, walker.from, roll);
    struct routes routes = routes_from(board, walker.from, roll);
    size_t count = 0;
    for (size_t i = 0; i < routes.count; i++)
        if (is_clear(&routes.routes[i], tokens) || mzi_walker_reaches(&walker, routes.ends[i]))
            ends[count++] = routes.ends[i];
    return count;
}

size_t mzi_list_ends_or_stay(const mzc_clue_board *board, const mzc_clue_state *state, int player,
                             int roll, node_id ends[MAX_NODES])
{
    size_t count = mzi_list_ends(board, state, player, roll, ends);
    if (count == 0)
        ends[count++] = node_at(board, state->places[player]);
    return count;
}

/* A binary search in which the processor has no branch to guess, as it would with bsearch(). */
static const struct route *find_route(struct routes routes, node_id end)
{
    size_t at = 0;
    for (size_t count = routes.count; count > 1; count -= count / 2)
        at += count / 2 * (routes.ends[at + count / 2] <= end);
    return at < routes.count && routes.ends[at] == end ? &routes.routes[at] : NULL;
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
    if (is_clear(route, signature_of_tokens(board, state, from, roll)))
        return REACH_FREE;
    struct walker walker;
    mzi_walker_begin(&walker, board, state, player, roll, ALL_TOKENS);
    return mzi_walker_reaches(&walker, end) ? REACH_FREE : REACH_BLOCKED;
}
