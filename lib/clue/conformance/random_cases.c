/* Random legal moves, and near misses made by changing one thing about them. */
#include "clue/conformance/candidate.h"
#include "clue/state_check.h"
#include "core/macros.h"
#include "core/random.h"

/* How far from the mover a token is put that is meant to be in its way. */
enum { NEAR = 4 };

struct dealer {
    struct trial trial;
    struct random random;
};

static int below(struct dealer *dealer, int bound)
{
    return (int)random_below(&dealer->random, (uint64_t)bound);
}

static bool one_in(struct dealer *dealer, int odds)
{
    return below(dealer, odds) == 0;
}

static int any_other(struct dealer *dealer)
{
    return (dealer->trial.player + 1 + below(dealer, OTHERS)) % MZC_CLUE_PLAYERS;
}

static mzc_clue_place any_cell(struct dealer *dealer)
{
    const mzc_clue_board *board = dealer->trial.board;
    int cells = board->graph.nodes - ROOM_LETTERS;
    return place_at(board, (node_id)(ROOM_LETTERS + below(dealer, cells)));
}

/* Or a cell, on a board without rooms. */
static mzc_clue_place any_room(struct dealer *dealer)
{
    const char *letters = dealer->trial.board->letters;
    if (!*letters)
        return any_cell(dealer);
    return (mzc_clue_place){.room = letters[below(dealer, (int)strlen(letters))], .flag = 'V'};
}

/* Where up to `most` random steps lead from a possible place, heedless of the rules. */
static mzc_clue_place stroll(struct dealer *dealer, mzc_clue_place place, int most)
{
    const mzc_clue_board *board = dealer->trial.board;
    const uint16_t *first_link = board->graph.first_link;
    node_id at = node_at(board, place);
    for (int left = 1 + below(dealer, most); left > 0 && first_link[at + 1] > first_link[at];
         left--)
        at =
            board->graph.links[first_link[at] + below(dealer, first_link[at + 1] - first_link[at])];
    return place_at(board, at);
}

/* ---- A legal move ---- */

/* Leaves the token on its start square at times, and if the place drawn is not possible. */
static void scatter(struct dealer *dealer, int player)
{
    struct trial *trial = &dealer->trial;
    mzc_clue_place start = trial->before.places[player], place;
    if (player != trial->player && one_in(dealer, 2))
        place = stroll(dealer, trial->before.places[trial->player], NEAR);
    else
        place = one_in(dealer, 3) ? any_room(dealer) : any_cell(dealer);
    if (place.room && one_in(dealer, 3))
        place.flag = 'S';
    trial_stand(trial, player, place);
    if (one_in(dealer, 10) || !is_possible(trial->board, &trial->before))
        trial_stand(trial, player, start);
}

static int throw_dice(struct dealer *dealer)
{
    int roll = 1 + below(dealer, MAX_ROLL_OF_ONE_DIE);
    if (!(dealer->trial.flags & MZC_CLUE_ONE_DIE))
        roll += 1 + below(dealer, MAX_ROLL_OF_ONE_DIE);
    return roll;
}

/* Ends the move somewhere that it may end in `state`. Rooms are few, so they are favoured. */
static bool pick_destination(struct dealer *dealer, const mzc_clue_state *state)
{
    struct trial *trial = &dealer->trial;
    mzc_clue_place places[MZC_CLUE_MAX_PLACES];
    size_t count;
    mzc_clue_list_destinations(trial->board, state, trial->player, trial->roll, trial->flags,
                               places, COUNT_OF(places), &count);
    int rooms = 0;
    while ((size_t)rooms < count && places[rooms].room)
        rooms++;
    if (count > 0)
        trial->after.places[trial->player] =
            places[below(dealer, rooms > 0 && one_in(dealer, 4) ? rooms : (int)count)];
    return count > 0;
}

static void suggest(struct dealer *dealer)
{
    struct trial *trial = &dealer->trial;
    /* It changes nothing if the mover is in no room. */
    mzc_clue_apply_transfer(trial->board, &trial->after, trial->player, any_other(dealer));
}

static void deal_legal_move(struct dealer *dealer)
{
    struct trial *trial = &dealer->trial;
    mzi_trial_reset(trial);
    trial->player = below(dealer, MZC_CLUE_PLAYERS);
    for (int i = 0; i < MZC_CLUE_PLAYERS; i++)
        scatter(dealer, (trial->player + i) % MZC_CLUE_PLAYERS);
    trial->roll = 0;
    if (!one_in(dealer, 3) || !pick_destination(dealer, &trial->before)) {
        trial->roll = throw_dice(dealer);
        pick_destination(dealer, &trial->before);
    }
    const struct move move = trial_move(trial);
    if (trial->flags & MZC_CLUE_ALLOW_SUGGESTION && (trial->roll == 0 || !move_stays(&move)) &&
        one_in(dealer, 2))
        suggest(dealer);
}

/* ---- Near misses, some of which turn out to be legal ---- */

static mzc_clue_place *goal(struct dealer *dealer)
{
    return &dealer->trial.after.places[dealer->trial.player];
}

static void miscount(struct dealer *dealer)
{
    static const int errors[] = {-2, -1, 1, 2};
    dealer->trial.roll += errors[below(dealer, COUNT_OF(errors))];
}

static void overshoot(struct dealer *dealer)
{
    *goal(dealer) = stroll(dealer, *goal(dealer), 2);
}

static void ignore_tokens(struct dealer *dealer)
{
    struct trial alone = dealer->trial;
    mzi_trial_reset(&alone);
    alone.before.places[alone.player] = dealer->trial.before.places[alone.player];
    pick_destination(dealer, &alone.before);
}

static void stay(struct dealer *dealer)
{
    const struct trial *trial = &dealer->trial;
    *goal(dealer) =
        place_at(trial->board, node_at(trial->board, trial->before.places[trial->player]));
}

static void skip_roll(struct dealer *dealer)
{
    dealer->trial.roll = 0;
    *goal(dealer) = any_room(dealer);
}

/* Takes the wrong flag in a room, or else a step in any direction. */
static void mistype(struct dealer *dealer, mzc_clue_place *place)
{
    if (place->room)
        place->flag = place->flag == 'V' ? 'S' : 'V';
    else
        place->cell = cell_beside(place->cell, below(dealer, SIDES));
}

static void mistype_goal(struct dealer *dealer)
{
    mistype(dealer, goal(dealer));
}

static void mistype_origin(struct dealer *dealer)
{
    mistype(dealer, &dealer->trial.before.places[dealer->trial.player]);
}

static void mistype_other(struct dealer *dealer)
{
    if (goal(dealer)->room)
        suggest(dealer);
    else
        mistype(dealer, &dealer->trial.after.places[any_other(dealer)]);
}

static void mistype_player(struct dealer *dealer)
{
    dealer->trial.player += one_in(dealer, 2) ? 1 : -1;
}

/* Mistakes in the walk are listed twice, since they are the hardest to judge. */
static void (*const misses[])(struct dealer *) = {
    miscount, miscount,  overshoot,    overshoot,      ignore_tokens, ignore_tokens,
    stay,     skip_roll, mistype_goal, mistype_origin, mistype_other, mistype_player,
};

/* Each case has a generator of its own, so that skipping cases costs nothing. */
static struct random generator_of(uint64_t seed, uint64_t index)
{
    struct random random = {seed};
    random.state = random_next(&random) + index;
    return (struct random){random_next(&random)};
}

mzc_status mzc_clue_write_random_cases(const mzc_clue_board *board, uint64_t seed, uint64_t first,
                                       size_t count, unsigned flags, char **out)
{
    CLEAR_RESULT(out, NULL);
    if (!board || flags & ~CLUE_FLAGS || !out)
        return MZC_ERR_ARGUMENT;
    struct buffer text = {0};
    for (size_t i = 0; i < count && !text.failed; i++) {
        struct dealer dealer = {{.board = board, .flags = flags}, generator_of(seed, first + i)};
        deal_legal_move(&dealer);
        if (!one_in(&dealer, 4))
            misses[below(&dealer, COUNT_OF(misses))](&dealer);
        mzi_trial_write(&dealer.trial, &text);
        mzi_buffer_add_string(&text, "\n");
    }
    return mzi_buffer_finish(&text, out);
}
