#include "play.h"

#include "common/cli.h"
#include "common/system.h"

#include <inttypes.h>

struct play play_begin(const mzc_maze *maze, uint64_t seed, unsigned view_flags)
{
    struct play play = {.view_flags = view_flags};
    cli_must(mzc_maze_game_new(maze, seed, &play.game));
    return play;
}

void play_end(struct play *play)
{
    mzc_maze_game_free(play->game);
}

bool play_is_over(const struct play *play)
{
    return mzc_maze_game_outcome(play->game) != MZC_MAZE_PLAYING;
}

void play_move(struct play *play, mzc_direction direction)
{
    struct news *news = &play->news;
    uint64_t gold_before = mzc_maze_game_gold(play->game);
    unsigned events;
    cli_must(mzc_maze_game_step(play->game, direction, &events));
    if (events & MZC_STEP_BLOCKED) {
        news->bumps++;
        news->last_bump = direction;
        return;
    }
    bool retraced = events & MZC_STEP_RETRACED, warped = events & MZC_STEP_WARPED;
    news->gold += mzc_maze_game_gold(play->game) - gold_before;
    news->warps += warped;
    news->lost |= retraced && !play->on_trail;
    play->on_trail = retraced && !warped;
}

static const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

void play_tell_news(struct play *play, FILE *stream)
{
    struct news news = play->news;
    play->news = (struct news){0};
    if (news.bumps == 1)
        fprintf(stream, "Bump! The way %s is blocked.\n", mzc_direction_name(news.last_bump));
    if (news.bumps > 1)
        fprintf(stream, "Bump! %" PRIu64 " of those steps were blocked.\n", news.bumps);
    if (news.gold > 0)
        fprintf(stream, "You pick up %" PRIu64 " piece%s of gold.\n", news.gold, plural(news.gold));
    if (news.warps == 1)
        fputs("Whoosh! A warp carries you off.\n", stream);
    if (news.warps > 1)
        fprintf(stream, "Whoosh! A warp carries you off, %" PRIu64 " times over.\n", news.warps);
    if (news.lost)
        fputs("You came back onto your own trail. You seem lost.\n", stream);
}

void play_tell_score(const struct play *play, FILE *stream)
{
    uint64_t moves = mzc_maze_game_moves(play->game);
    fprintf(stream, "%" PRIu64 " move%s, %" PRIu64 " gold", moves, plural(moves),
            mzc_maze_game_gold(play->game));
}

/* The time since the last call. */
static uint64_t lap(struct play *play)
{
    uint64_t start_ns = play->lap_start_ns;
    play->lap_start_ns = system_now_ns();
    return play->lap_start_ns - start_ns;
}

void play_start_clock(struct play *play)
{
    lap(play);
}

void play_command_arrived(struct play *play)
{
    play->think_ns = lap(play);
}

void play_command_done(struct play *play)
{
    cli_must(mzc_maze_game_add_time(play->game, play->think_ns, lap(play)));
}
