/* Whether a player can be stranded: in a maze, as a warning to its designer, and in a game. */
#include "core/buffer.h"
#include "core/macros.h"
#include "core/report.h"
#include "maze/game.h"
#include "maze/solve/analysis.h"

static bool is_walled_in(const mzc_maze *maze, int cell)
{
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (is_landing(maze->tiles[cell + maze_offset(maze, direction)]))
            return false;
    return true;
}

/* Where no way joins the start to an exit, the missing gap is easier to find from the end that has
 * less room. That is the exit if it is walled in, or if the player can roam half of the maze. */
static int sealed_end(const mzc_maze_analysis *analysis)
{
    const mzc_maze *maze = analysis->sweep.maze;
    int exit = 0, roamed = 0;
    for (int cell = 0; cell < (int)maze_area(maze); cell++) {
        roamed += (analysis->findings.cells[cell] & MZC_FINDING_STRANDED) != 0;
        if (!exit && maze->tiles[cell] == MZC_TILE_EXIT)
            exit = cell;
    }
    return is_walled_in(maze, exit) || 2 * roamed >= maze_landings(maze) ? exit : maze->start;
}

static int first_stranding_cell(const mzc_maze_analysis *analysis)
{
    int cell = 0;
    while (!(analysis->findings.cells[cell] & MZC_FINDING_STRANDED))
        cell++;
    return cell;
}

/* This rounds down, so that it never reads as certain. "%f" would follow the locale. */
static void add_percentage(struct buffer *buffer, double chance)
{
    int tenths = (int)(chance * 1000);
    mzi_buffer_printf(buffer, "%d.%d%%", tenths / 10, tenths % 10);
}

static void add_message(struct buffer *message, const mzc_maze_analysis *analysis, mzc_cell cell)
{
    const mzc_maze *maze = analysis->sweep.maze;
    bool is_exit = maze->tiles[maze_index(maze, cell.row, cell.col)] == MZC_TILE_EXIT;
    if (is_exit) {
        mzi_buffer_add_string(message, "the maze cannot be won: the player cannot reach the exit");
    } else if (analysis->start.chance == 0) {
        mzi_buffer_add_string(message, "the maze cannot be won: the player is stuck");
    } else {
        mzi_buffer_printf(message, "the best play wins %s ",
                          analysis->start.chance_bound == MZC_EXACT ? "only"
                                                                    : "not all but at least");
        add_percentage(message, analysis->start.chance);
        mzi_buffer_add_string(message, " of games: a player can be stuck");
    }
    mzi_buffer_printf(message, " at row %d, column %d of the grid; open a way %s", cell.row + 1,
                      cell.col + 1, is_exit ? "to it" : "from there to an exit");
}

/* The file is gone, so the source line is made anew. The message follows it in the same string. */
static mzc_status warn(const mzc_maze_analysis *analysis, mzc_report *report)
{
    const mzc_maze *maze = analysis->sweep.maze;
    bool is_lost = analysis->start.chance == 0;
    mzc_cell cell =
        maze_cell(maze, is_lost ? sealed_end(analysis) : first_stranding_cell(analysis));
    struct buffer text = {0};
    for (int col = 0; col < maze->cols; col++)
        mzi_buffer_add_char(&text, maze->glyphs.of[maze->tiles[maze_index(maze, cell.row, col)]]);
    size_t row_length = text.length;
    add_message(&text, analysis, cell);
    char *row;
    if (mzi_buffer_finish(&text, &row) != MZC_OK)
        return MZC_ERR_MEMORY;

    struct reporter reporter = {.report = report};
    struct line line = {{row, row + row_length}, (size_t)maze->lines[cell.row]};
    mzi_report(&reporter, is_lost ? MZC_CODE_NO_WAY_OUT : MZC_CODE_MAY_STRAND, &line,
               mzi_utf8_prefix(line.text, (size_t)cell.col).end, "%s", line.text.end);
    mzc_string_free(row);
    return mzi_reporter_status(&reporter);
}

mzc_status mzc_maze_check_keep_analysis(const mzc_maze *maze, mzc_report *report,
                                        mzc_maze_analysis **out)
{
    CLEAR_RESULT(out, NULL);
    size_t shortest = 0;
    mzc_status status =
        report && out ? mzc_maze_shortest_length(maze, &shortest) : MZC_ERR_ARGUMENT;
    if (status != MZC_OK || shortest > 0)
        return status;

    mzc_maze_analysis *analysis;
    status = mzc_maze_analysis_new(maze, &analysis);
    if (status == MZC_OK && isinf(analysis->start.moves))
        status = warn(analysis, report);
    if (status == MZC_OK)
        *out = analysis;
    else
        mzc_maze_analysis_free(analysis);
    return status;
}

mzc_status mzc_maze_check(const mzc_maze *maze, mzc_report *report)
{
    mzc_maze_analysis *analysis;
    mzc_status status = mzc_maze_check_keep_analysis(maze, report, &analysis);
    mzc_maze_analysis_free(analysis);
    return status;
}

/* Steps can be taken back, so a walk from the start to an exit stays a way out until a warp. */
mzc_status mzc_maze_game_may_be_stranded(mzc_maze_game *game, bool *out)
{
    CLEAR_RESULT(out, false);
    if (!game || !out)
        return MZC_ERR_ARGUMENT;
    if (game->outcome != MZC_MAZE_PLAYING)
        return MZC_ERR_STATE;
    if (game->risk == RISK_UNKNOWN) {
        size_t shortest;
        mzc_status status = mzc_maze_shortest_length(game->maze, &shortest);
        if (status != MZC_OK)
            return status;
        game->risk = shortest > 0 ? RISK_NONE : RISK_OF_STRANDING;
    }
    *out = game->risk == RISK_OF_STRANDING;
    return MZC_OK;
}
