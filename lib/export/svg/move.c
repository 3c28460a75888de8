/* The picture of a Clue move: the board, with the walk that proves it or shows why it fails. */
#include "export/svg/board.h"

#include <mazeclue/export.h>

#define WALK_INK "#1a4f9c"
#define FAULT_INK "#c81e1e"

enum { NUMBER_SIZE = 15, NO_BREAK_SPACE = 0xA0 };

static const struct symbol reach_symbol = {"mark", "where the move may end", MARK_SHAPES};

static const struct symbol step_symbol = {"step", "step",
                                          "<circle r=\"14\" fill=\"#dbe9ff\" stroke=\"" WALK_INK
                                          "\" stroke-width=\"2\"/>"};

static const struct symbol overrun_symbol = {
    "overrun", "step beyond the roll",
    "<rect x=\"-16\" y=\"-14\" width=\"32\" height=\"28\" rx=\"4\" fill=\"#ffe0e0\" "
    "stroke=\"" FAULT_INK "\" stroke-width=\"2\"/>"};

static const struct symbol blocker_symbol = {
    "blocker", "in the way",
    "<path d=\"M-21-21h42v42h-42z\" fill=\"none\" stroke=\"" FAULT_INK "\" stroke-width=\"5\"/>"};

struct walk {
    mzc_clue_verdict verdict;
    int roll, steps;
    mzc_clue_place places[MZC_CLUE_MAX_PLACES]; /* The mover's place comes before the steps. */
};

static bool same_place(mzc_clue_place a, mzc_clue_place b)
{
    return a.room == b.room && a.flag == b.flag && a.cell.row == b.cell.row &&
           a.cell.col == b.cell.col;
}

/* A walk that begins or ends in a room is drawn to the cell just inside the door. */
static struct point point_of(const mzc_clue_board *board, const struct walk *walk, int step)
{
    if (!walk->places[step].room)
        return centre_of(walk->places[step].cell);
    mzc_cell door = walk->places[step == 0 ? 1 : step - 1].cell;
    mzc_direction side;
    mzc_clue_board_door_side(board, door, &side);
    return centre_of(cell_beside(door, (int)side));
}

static void draw_walk(struct buffer *svg, const mzc_clue_board *board, const struct walk *walk)
{
    mzi_buffer_add_string(svg, "<polyline class=\"walk\" fill=\"none\" stroke=\"" WALK_INK
                               "\" stroke-width=\"5\" stroke-linecap=\"round\" points=\"");
    for (int step = 0; step <= walk->steps; step++) {
        struct point point = point_of(board, walk, step);
        mzi_buffer_printf(svg, "%s%d,%d", step > 0 ? " " : "", point.x, point.y);
    }
    mzi_buffer_printf(svg, "\"/>\n<g class=\"steps\" font-size=\"%d\" text-anchor=\"middle\">\n",
                      NUMBER_SIZE);
    for (int step = 1; step <= walk->steps; step++) {
        struct point point = point_of(board, walk, step);
        bool beyond = step > walk->roll;
        mzi_svg_place(svg, beyond ? &overrun_symbol : &step_symbol, point, CELL);
        mzi_buffer_printf(svg, "<text x=\"%d\" y=\"%d\">%s%d</text>\n", point.x,
                          baseline(point.y, NUMBER_SIZE), beyond ? "+" : "",
                          beyond ? step - walk->roll : step);
    }
    mzi_buffer_add_string(svg, "</g>\n");
}

/* The walk of a blocked move crosses just those tokens that are in the way. */
static void draw_blockers(struct buffer *svg, const struct scene *scene, const struct walk *walk)
{
    for (int step = 1; step < walk->steps; step++)
        for (int player = 0; player < MZC_CLUE_PLAYERS; player++)
            if (same_place(scene->tokens[player].place, walk->places[step]))
                mzi_svg_place(svg, &blocker_symbol, centre_of(walk->places[step].cell), CELL);
}

static mzc_status draw_move(const struct scene *scene, const struct walk *walk, const char *note,
                            char **out)
{
    struct page page = mzi_svg_board_page(scene);
    page.title = "A move on a Clue board";
    page.note = note;
    if (walk->steps > 0)
        add_to_legend(&page, &step_symbol);
    if (walk->steps > 0 && walk->steps > walk->roll)
        add_to_legend(&page, &overrun_symbol);
    if (walk->verdict == MZC_CLUE_BLOCKED)
        add_to_legend(&page, &blocker_symbol);
    struct buffer svg = {0};
    mzi_svg_begin(&svg, &page);
    mzi_svg_draw_board(&svg, scene);
    if (walk->steps > 0)
        draw_walk(&svg, scene->board, walk);
    mzi_svg_draw_tokens(&svg, scene);
    if (walk->verdict == MZC_CLUE_BLOCKED)
        draw_blockers(&svg, scene, walk);
    return mzi_svg_finish(&svg, out);
}

/* A token that has moved is drawn a second time, unless a walk that is drawn leads to its cell. */
static void add_tokens(struct scene *scene, const mzc_clue_state *before,
                       const mzc_clue_state *after, const struct walk *walk)
{
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++)
        mzi_svg_add_token(scene, before, player, false);
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++) {
        mzc_clue_place place;
        mzc_clue_state_get(after, player, &place);
        bool ends_walk =
            walk->steps > 0 && !place.room && same_place(place, walk->places[walk->steps]);
        if (!same_place(place, scene->tokens[player].place) && !ends_walk)
            mzi_svg_add_token(scene, after, player, true);
    }
}

/* Writes the verdict before its sentence, which it frees. */
static mzc_status write_note(mzc_clue_verdict verdict, char *sentence, char **out)
{
    struct buffer note = {0};
    mzi_buffer_printf(&note, "%s%s: ", verdict == MZC_CLUE_VALID ? "" : "invalid ",
                      mzc_clue_verdict_name(verdict));
    bool in_pair = false; /* A line must not break in the middle of "(17 24)". */
    for (const char *c = sentence; *c; c++) {
        if (in_pair && *c == ' ')
            mzi_buffer_add_char(&note, NO_BREAK_SPACE);
        else
            mzi_buffer_add(&note, c, 1);
        in_pair = *c == '(' || (in_pair && *c != ' ' && *c != ')');
    }
    mzc_string_free(sentence);
    return mzi_buffer_finish(&note, out);
}

mzc_status mzc_clue_move_export_svg(const mzc_clue_board *board, const mzc_clue_state *before,
                                    int player, int roll, const mzc_clue_state *after,
                                    unsigned flags, const mzc_clue_place *marked, size_t count,
                                    char **out)
{
    CLEAR_RESULT(out, NULL);
    struct scene scene = {
        .board = board, .marks = marked, .mark_count = count, .mark_symbol = &reach_symbol};
    struct walk walk = {.roll = roll};
    if (mzc_clue_check_move(board, before, player, roll, after, flags, &walk.verdict) != MZC_OK ||
        !mzi_svg_marks_are_on_board(&scene) || !out)
        return MZC_ERR_ARGUMENT;
    size_t length;
    (walk.verdict == MZC_CLUE_VALID ? mzc_clue_find_walk : mzc_clue_find_failed_walk)(
        board, before, player, roll, after, flags, walk.places, COUNT_OF(walk.places), &length);
    /* A secret passage, which takes no roll, crosses no cells. */
    walk.steps = length > 0 && roll != 0 ? (int)length - 1 : 0;
    add_tokens(&scene, before, after, &walk);

    char *sentence, *note = NULL;
    mzc_status status = mzc_clue_explain_move(board, before, player, roll, after, flags, &sentence);
    if (status == MZC_OK)
        status = write_note(walk.verdict, sentence, &note);
    if (status == MZC_OK)
        status = draw_move(&scene, &walk, note, out);
    mzc_string_free(note);
    return status;
}
