/* maze-tool solve: how a maze is best played, and what its designer should know. */
#include "commands.h"

#include "common/cli.h"
#include "common/maze_file.h"
#include "common/terminal.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LISTED_CELLS = 8 };

#define LAST_DIGIT 1e-6

/* ---- Figures ---- */

/* A bound is rounded outwards, so that it stays true. */
static void print_figure(const char *label, mzc_bound bound, double value)
{
    if (isinf(value))
        printf("%s: none\n", label);
    else if (bound == MZC_EXACT)
        printf("%s: %.6f\n", label, value);
    else if (bound == MZC_AT_LEAST)
        printf("%s: at least %.6f\n", label, floor(value / LAST_DIGIT) * LAST_DIGIT);
    else
        printf("%s: at most %.6f\n", label, ceil(value / LAST_DIGIT) * LAST_DIGIT);
}

static void print_figures(const mzc_maze_analysis *analysis)
{
    /* Without an analysis, only what is true of every maze can be said. */
    mzc_bound chance_bound = MZC_AT_LEAST, moves_bound = MZC_AT_LEAST;
    double chance = 0, moves = 1;
    if (analysis) {
        cli_must(mzc_maze_analysis_win_chance(analysis, &chance_bound, &chance));
        cli_must(mzc_maze_analysis_expected_moves(analysis, &moves_bound, &moves));
    }
    /* Nothing is rounded to certain or impossible. */
    if (chance < 1 && chance > 1 - LAST_DIGIT)
        chance = 1 - LAST_DIGIT;
    if (chance > 0 && chance < LAST_DIGIT && chance_bound == MZC_EXACT)
        chance = LAST_DIGIT;
    print_figure("win chance", chance_bound, chance);
    print_figure("expected moves", moves_bound, moves);
}

/* ---- Findings ---- */

static void print_cells(const mzc_maze *maze, const mzc_maze_analysis *analysis,
                        mzc_maze_finding finding)
{
    size_t count = mzc_maze_analysis_count(analysis, finding), listed = 0;
    int cols = mzc_maze_cols(maze);
    for (int i = 0; listed < count && listed < LISTED_CELLS; i++) {
        unsigned found;
        cli_must(mzc_maze_analysis_findings_at(analysis, (mzc_cell){i / cols, i % cols}, &found));
        if (found & finding)
            printf("%s %d:%d", listed++ ? "," : " at row:column", i / cols + 1, i % cols + 1);
    }
    if (listed < count)
        fputs(", ...", stdout);
}

static void print_findings(const mzc_maze *maze, const mzc_maze_analysis *analysis)
{
    static const struct {
        mzc_maze_finding finding;
        const char *label;
        bool is_fault;
    } lines[] = {
        {MZC_FINDING_GOLD_OUT_OF_REACH, "gold out of reach", true},
        {MZC_FINDING_EXIT_OUT_OF_REACH, "exits out of reach", true},
        {MZC_FINDING_STRANDED, "stranding cells", true},
        {MZC_FINDING_DEAD_END, "dead ends", false},
        {MZC_FINDING_JUNCTION, "junctions", false},
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        printf("%s: %zu", lines[i].label, mzc_maze_analysis_count(analysis, lines[i].finding));
        if (lines[i].is_fault)
            print_cells(maze, analysis, lines[i].finding);
        putchar('\n');
    }
}

/* ---- The picture ---- */

/* Returns a flag for each cell, row by row, that is set on the route. The caller frees them. */
static bool *mark_route(const mzc_maze *maze, const char *route)
{
    int cols = mzc_maze_cols(maze);
    bool *marks = calloc((size_t)mzc_maze_rows(maze), (size_t)cols * sizeof *marks);
    cli_must(marks ? MZC_OK : MZC_ERR_MEMORY);
    mzc_cell at;
    cli_must(mzc_maze_start(maze, &at));
    for (; marks && *route; route++) {
        cli_must(mzc_maze_route_step(maze, at, *route, &at));
        marks[at.row * cols + at.col] = true;
    }
    return marks;
}

/* The trail's glyph, unless the designer has made that look like something else. */
static const char *route_glyph(const mzc_maze *maze)
{
    const char *glyphs[] = {
        mzc_maze_glyph(maze, MZC_TILE_TRAIL), ".", "*", "+", ":", "o", "~", "=", "^"};
    size_t chosen = 0;
    for (mzc_maze_tile tile = 0; tile < MZC_TILE_TRAIL;) {
        bool taken = strcmp(glyphs[chosen], mzc_maze_glyph(maze, tile)) == 0;
        chosen += taken;
        tile = taken ? 0 : tile + 1;
    }
    return glyphs[chosen];
}

/* On a terminal, every cell is as wide as the widest glyph. */
static int cell_width(const mzc_maze *maze)
{
    int widest = terminal_string_width(route_glyph(maze));
    for (mzc_maze_tile tile = 0; tile < MZC_TILE_TRAIL; tile++)
        if (mzc_maze_tile_count(maze, tile) &&
            terminal_string_width(mzc_maze_glyph(maze, tile)) > widest)
            widest = terminal_string_width(mzc_maze_glyph(maze, tile));
    return isatty(STDOUT_FILENO) ? widest : 1;
}

static void draw(const mzc_maze *maze, const char *route)
{
    bool *marks = mark_route(maze, route), colour = terminal_has_colour(stdout);
    const char *step = route_glyph(maze);
    int cols = mzc_maze_cols(maze), width = cell_width(maze);
    putchar('\n');
    for (int i = 0; i < mzc_maze_rows(maze) * cols; i++) {
        mzc_maze_tile tile;
        cli_must(mzc_maze_tile_at(maze, (mzc_cell){i / cols, i % cols}, &tile));
        const char *glyph = marks[i] && tile == MZC_TILE_FLOOR ? step : mzc_maze_glyph(maze, tile);
        if (marks[i] && colour)
            printf("\033[1;32m%s\033[0m", glyph);
        else
            fputs(glyph, stdout);
        if (width > 1)
            printf("%*s", width - terminal_string_width(glyph), "");
        if (i % cols == cols - 1)
            putchar('\n');
    }
    free(marks);
    if (*route)
        printf("\nroute: %s\n", route);
}

int solve_run(const struct request *request)
{
    struct maze_file file =
        maze_file_load_argument(request->files[0], request->read_flags, MAZE_FILE_AS_READ);
    if (!file.maze)
        return file.status;

    char *route;
    cli_must(mzc_maze_shortest_route(file.maze, &route));
    if (*route)
        printf("shortest: %zu\n", strlen(route));
    else
        puts("shortest: none");
    cli_flush(); /* the rest can take a while */

    mzc_status status = mzc_maze_analysis_new(file.maze, &file.analysis);
    cli_must(status == MZC_ERR_LIMIT ? MZC_OK : status);
    print_figures(file.analysis);
    if (file.analysis)
        print_findings(file.maze, file.analysis);
    if (request->options[OPTION_SHOW])
        draw(file.maze, route);
    mzc_string_free(route);
    maze_file_free(&file);
    return EXIT_DONE;
}
