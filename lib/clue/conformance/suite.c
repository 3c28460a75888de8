/* Finds the case of each probe, and so writes the suite. */
#include "clue/board/routes.h"
#include "clue/conformance/scenario.h"
#include "core/macros.h"
#include "core/random.h"

/* How many moves a probe may try with each roll. That is about all of them on a board of the usual
 * size, and bounds the time that a huge board takes to show that it has no such case. */
enum { TRIES_PER_ROLL = 10000 };

/* Passing over so many goals that do not fit takes about as long as a try. */
enum { GOALS_PER_TRY = 256 };

enum { ANY_ROOM = -1 };

struct suite {
    const mzc_clue_board *board;
    unsigned flags;
    struct random random;
    struct buffer text;
};

struct search {
    struct suite *suite;
    const struct rule *rule;
    const struct probe *probe;
    struct trial plain; /* before its twists */
    struct range rolls;
    int room_left, room_entered; /* a node, or ANY_ROOM */
    int tries;
};

/* ---- Taking a case ---- */

/* The printed rules do not say what becomes of a token that is boxed in outside a room, nor of the
 * flag of one that is boxed in with S. */
static bool is_unsettled(const struct trial *trial, mzc_clue_verdict verdict)
{
    bool can_play = verdict == MZC_CLUE_VALID || verdict > MZC_CLUE_BAD_BEFORE;
    if (!can_play || trial->roll == 0 || trial->before.places[trial->player].flag == 'V')
        return false;
    node_id ends[MAX_NODES];
    return mzi_list_ends(trial->board, &trial->before, trial->player, trial->roll, ends) == 0;
}

/* Whether the text from `start` on is also the beginning of an earlier line. */
static bool repeats_a_line(const struct buffer *text, size_t start)
{
    const char *last = text->data + start;
    for (const char *line = text->data; line < last;) {
        if (memcmp(line, last, text->length - start) == 0)
            return true;
        line = (const char *)memchr(line, '\n', (size_t)(last - line)) + 1;
    }
    return false;
}

/* True if the search is over, as it also is when memory has run out. */
static bool add_if_new(struct search *search, const struct trial *trial)
{
    struct buffer *text = &search->suite->text;
    size_t start = text->length;
    mzi_trial_write(trial, text);
    if (!text->failed && repeats_a_line(text, start)) {
        text->length = start;
        return false;
    }
    mzi_buffer_printf(text, " ; %s\n", search->rule->text);
    return true;
}

static bool try_move(struct search *search)
{
    const struct probe *probe = search->probe;
    struct trial trial = search->plain;
    trial.before.places[trial.player] = place_at(trial.board, trial.from);
    trial.after.places[trial.player] = place_at(trial.board, trial.to);
    bool suits = true;
    for (int i = 0; suits && i < MAX_TWISTS && probe->twists[i]; i++)
        suits = probe->twists[i](&trial);
    search->tries += trial.tries;
    if (!suits)
        return false;
    mzc_clue_verdict verdict = mzi_trial_verdict(&trial);
    bool fits =
        probe->verdict == MZC_CLUE_INVALID ? verdict != MZC_CLUE_VALID : verdict == probe->verdict;
    return fits && !is_unsettled(&trial, verdict) && add_if_new(search, &trial);
}

/* ---- The moves that fit a probe ---- */

static struct range only(int value)
{
    return (struct range){value, value};
}

/* A range that holds every node of a kind. `room` is the one that it must be, or ANY_ROOM. */
static struct range nodes_for(const struct trial *trial, enum where where, int room)
{
    const mzc_clue_board *board = trial->board;
    if (where == CELL || where == DOOR)
        return (struct range){ROOM_LETTERS, board->graph.nodes - 1};
    if (where == OWN_START)
        return only(board_square(board, board->starts[trial->player])->node);
    if (where == SAME_PLACE)
        return only(trial->from);
    return room == ANY_ROOM ? (struct range){0, ROOM_LETTERS - 1} : only(room);
}

/* For a node in that range. */
static bool is_kind(const struct trial *trial, enum where where, node_id node)
{
    const mzc_clue_board *board = trial->board;
    switch (where) {
    case CELL:
        return !board->graph.closed[node];
    case DOOR:
        return is_door_node(board, node);
    case ROOM:
        return board->rooms[node].exists;
    case PASSAGE_ROOM:
        return board->rooms[node].passage;
    case PLAIN_ROOM:
        return board->rooms[node].exists && !board->rooms[node].passage;
    case FAR_END:
        return board->rooms[trial->from].passage == 'A' + node;
    default:
        return true;
    }
}

/* Goes once round a range, from a place that the seed chooses. */
struct tour {
    struct range range;
    int at, left;
};

static struct tour begin_tour(struct suite *suite, struct range range)
{
    int size = range.most - range.least + 1;
    return (struct tour){range, range.least + (int)random_below(&suite->random, (uint64_t)size),
                         size};
}

static bool tour_next(struct tour *tour, node_id *out)
{
    tour->at = tour->at == tour->range.most ? tour->range.least : tour->at + 1;
    *out = (node_id)tour->at;
    return tour->left-- > 0;
}

static bool try_goals(struct search *search)
{
    const struct probe *probe = search->probe;
    struct trial *trial = &search->plain;
    const uint16_t *steps = steps_to(&trial->board->graph, trial->from);
    uint16_t slipped[MAX_NODES];
    if (probe->slip != NO_SLIP)
        mzi_measure_with_slip(trial, probe->slip, slipped);
    struct tour goals =
        begin_tour(search->suite, nodes_for(trial, probe->to, search->room_entered));
    search->tries += goals.left / GOALS_PER_TRY;
    for (node_id to; tour_next(&goals, &to);) {
        int spare = trial->roll - (probe->slip != NO_SLIP ? slipped : steps)[to];
        if (spare < probe->spare.least || spare > probe->spare.most ||
            (to == trial->from) != (probe->to == SAME_PLACE) || !is_kind(trial, probe->to, to))
            continue;
        search->tries++;
        trial->to = to;
        bool slip_is_idle = probe->slip != NO_SLIP && slipped[to] == steps[to];
        if (!slip_is_idle && try_move(search))
            return true;
    }
    return false;
}

static bool find_case(struct search *search)
{
    struct trial *trial = &search->plain;
    enum where from = search->probe->from, to = search->probe->to;
    if (!*trial->board->letters && (to == ROOM || to == DOOR))
        return false; /* at once, rather than after a look round from every cell */
    for (trial->roll = search->rolls.least; trial->roll <= search->rolls.most; trial->roll++) {
        struct tour origins = begin_tour(search->suite, nodes_for(trial, from, search->room_left));
        search->tries = 0;
        while (search->tries < TRIES_PER_ROLL && tour_next(&origins, &trial->from))
            if (is_kind(trial, from, trial->from) && try_goals(search))
                return true;
    }
    return false;
}

static void find_case_or_next_best(struct search search)
{
    while (search.probe && !find_case(&search))
        search.probe = search.probe->otherwise;
}

/* ---- Repeating a probe ---- */

static struct range rolls_for(enum rolls rolls, unsigned flags)
{
    int least = lowest_roll(flags), most = highest_roll(flags);
    const struct range ranges[] = {
        [ANY_ROLL] = {least, most},
        [NO_ROLL] = {0, 0},
        [LOW_ROLL] = {least, MAX_ROLL_OF_ONE_DIE},
        [HIGH_ROLL] = {most * 2 / 3, most},
        [TOP_ROLL] = {most, most},
        [ONE_TOO_LOW] = {least - 1, least - 1},
        [ONE_TOO_HIGH] = {most + 1, most + 1},
    };
    return ranges[rolls];
}

static struct range subjects_of(const struct search *search)
{
    const struct range rooms = {0, ROOM_LETTERS - 1};
    const struct range cells = {ROOM_LETTERS, search->suite->board->graph.nodes - 1};
    const struct range subjects[] = {
        [ONCE] = {0, 0},
        [EACH_ROLL] = search->rolls,
        [EACH_MOVER] = {0, MZC_CLUE_PLAYERS - 1},
        [LAST_MOVER] = only(MZC_CLUE_PLAYERS - 1),
        [EACH_OTHER] = {1, MZC_CLUE_PLAYERS - 1},
        [EACH_ROOM_LEFT] = rooms,
        [EACH_ROOM_ENTERED] = rooms,
        [EACH_DOOR_LEFT] = cells,
        [EACH_DOOR_ENTERED] = cells,
    };
    return subjects[search->probe->each];
}

/* Narrows a search to one of the things that its probe is repeated for, if the board has it. */
static bool narrow(struct search *search, int subject)
{
    struct trial *trial = &search->plain;
    enum each each = search->probe->each;
    if (each == EACH_DOOR_LEFT || each == EACH_DOOR_ENTERED) {
        trial->door = (node_id)subject;
        if (!is_door_node(trial->board, trial->door))
            return false;
        subject = room_node(node_square(trial->board, trial->door)->room);
    }
    if (each == EACH_ROLL)
        search->rolls = only(subject);
    if (each == EACH_MOVER || each == LAST_MOVER)
        trial->player = subject;
    trial->other = each == EACH_OTHER ? subject : (trial->player + 1) % MZC_CLUE_PLAYERS;
    if (each == EACH_ROOM_LEFT || each == EACH_DOOR_LEFT)
        search->room_left = subject;
    else if (each == EACH_ROOM_ENTERED || each == EACH_DOOR_ENTERED)
        search->room_entered = subject;
    else
        return true;
    return trial->board->rooms[subject].exists;
}

static void run_probe(struct suite *suite, const struct rule *rule, const struct probe *probe)
{
    struct search whole = {
        .suite = suite,
        .rule = rule,
        .probe = probe,
        .plain = {.board = suite->board, .flags = suite->flags, .how = probe->how},
        .rolls = rolls_for(probe->rolls, suite->flags),
        .room_left = ANY_ROOM,
        .room_entered = ANY_ROOM,
    };
    mzi_trial_reset(&whole.plain);
    struct range subjects = subjects_of(&whole);
    for (int subject = subjects.least; subject <= subjects.most; subject++) {
        struct search search = whole;
        bool exists = narrow(&search, subject);
        for (int copy = 0; exists && copy <= probe->more && !suite->text.failed; copy++)
            find_case_or_next_best(search);
    }
}

static void probe_rules(struct suite *suite, const struct rule *rules)
{
    for (const struct rule *rule = rules; rule->text; rule++) {
        bool holds = (suite->flags & (rule->with | rule->without)) == rule->with;
        for (int i = 0; holds && i < MAX_PROBES && rule->probes[i].verdict; i++)
            run_probe(suite, rule, &rule->probes[i]);
    }
}

mzc_status mzc_clue_write_suite(const mzc_clue_board *board, uint64_t seed, unsigned flags,
                                char **out)
{
    CLEAR_RESULT(out, NULL);
    if (!board || flags & ~CLUE_FLAGS || !out)
        return MZC_ERR_ARGUMENT;
    struct suite suite = {.board = board, .flags = flags, .random = {seed}};
    probe_rules(&suite, mzi_rules_of_walks());
    probe_rules(&suite, mzi_rules_of_rooms());
    probe_rules(&suite, mzi_rules_of_states());
    return mzi_buffer_finish(&suite.text, out);
}
