/* A formatted maze reads back the same, and following hints ends, in a win if that is certain. */
#include "fuzz.h"

enum { MOST_SOLVED_WARP1 = 4, LONGEST_GAME = 10000000 };

static void require_same(const mzc_maze *a, const mzc_maze *b)
{
    require_same_tiles(a, b);
    for (mzc_maze_tile tile = 0; tile < MZC_TILE_PLAYER; tile++) {
        require_safe(mzc_maze_glyph(a, tile));
        require(strcmp(mzc_maze_glyph(a, tile), mzc_maze_glyph(b, tile)) == 0);
    }
}

static void format_and_read_back(const mzc_maze *maze, mzc_report *report)
{
    char *text;
    mzc_maze *again;
    require(mzc_maze_format(maze, &text) == MZC_OK);
    require(mzc_maze_parse(text, strlen(text), 0, report, &again) == MZC_OK);
    require(mzc_report_count(report) ==
            (mzc_diagnostic_code(mzc_report_get(report, 0)) == MZC_CODE_WARPS_AS_WALLS));
    require_same(maze, again);
    mzc_maze_free(again);
    mzc_string_free(text);
}

static void follow_hints(const mzc_maze *maze, mzc_report *report)
{
    mzc_maze_analysis *analysis;
    mzc_maze_game *game;
    require(mzc_maze_analysis_new(maze, &analysis) == MZC_OK);
    require(mzc_maze_game_new(maze, 0, &game) == MZC_OK);
    long steps = 0;
    for (mzc_direction way; mzc_maze_analysis_hint(analysis, game, &way) == MZC_OK; steps++)
        require(mzc_maze_game_step(game, way, NULL) == MZC_OK && steps < LONGEST_GAME);

    mzc_bound bound;
    double chance;
    mzc_maze_analysis_win_chance(analysis, &bound, &chance);
    bool won = mzc_maze_game_outcome(game) == MZC_MAZE_WON;
    require(won ? chance > 0 && chance <= 1 : chance >= 0 && chance < 1);
    size_t earlier = mzc_report_count(report);
    require(parsed(mzc_maze_check(maze, report), report));
    require(mzc_report_count(report) == earlier + (chance < 1));
    mzc_maze_game_free(game);
    mzc_maze_analysis_free(analysis);
}

void fuzz(const char *text, size_t length, mzc_report *report)
{
    mzc_maze *maze;
    if (!parsed(mzc_maze_parse(text, length, 0, report, &maze), report))
        return;
    format_and_read_back(maze, report);
    if (mzc_maze_tile_count(maze, MZC_TILE_WARP1) <= MOST_SOLVED_WARP1)
        follow_hints(maze, report);
    mzc_maze_free(maze);
}
