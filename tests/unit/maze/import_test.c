/* What importing makes of particular texts: its refusals, warnings, options and limits. */
#include "core/buffer.h"
#include "support/allocations.h"
#include "support/support.h"

#include <stdio.h>
#include <string.h>

#define BOX "#####\n#S E#\n#####\n"
#define BOX_TILES "#####|#S E#|#####"
#define THIN_BOX "+--+--+\n|S  E |\n+--+--+\n"
#define TAGS "ROWS = 3\nCOLS = 5\nCharMaze =\n"
#define WARP_BOX "WWWWW\nWS EW\nWWWWW\n"
#define MOVING_AI "type octile\nheight 3\nwidth 4\nmap\n"

/* The rows of a maze, separated by '|'. */
static void assert_tiles(const mzc_maze *maze, const char *wanted)
{
    static const char letters[] = {
        [MZC_TILE_WALL] = '#', [MZC_TILE_FLOOR] = ' ', [MZC_TILE_START1] = 'S',
        [MZC_TILE_EXIT] = 'E', [MZC_TILE_GOLD] = 'g',  [MZC_TILE_WARP1] = 'w',
        [MZC_TILE_WARP2] = 'W'};
    char got[200] = "", *end = got;
    for (int row = 0; row < mzc_maze_rows(maze); row++) {
        if (row > 0)
            *end++ = '|';
        for (int col = 0; col < mzc_maze_cols(maze); col++) {
            mzc_maze_tile tile;
            assert_ok(mzc_maze_tile_at(maze, (mzc_cell){row, col}, &tile));
            *end++ = letters[tile];
        }
    }
    ck_assert_str_eq(got, wanted);
}

static mzc_report *new_report(void)
{
    mzc_report *report;
    assert_ok(mzc_report_new(&report));
    return report;
}

/* ---- What is read ---- */

static const struct {
    const char *text, *tiles, *diagnostics, *note;
    mzc_maze_import_options options;
} readings[] = {
    {BOX, BOX_TILES, "", .note = "3 x 5, wall \"#\", floor a space, start \"S\", exit \"E\""},
    {"#####\n    #\n## ##\n", "#####|S E #|## ##", "", .options = {NULL, "1,0", "1,2"}},
    {"##  #\n#   #\n#   #\n### #\n", "##S #|#   #|#   #|###E#", "",
     .note = "start at 0,2, exit at 3,3"},
    {"#####\n#S   \n#####\n", "#####|#S  E|#####", "", .note = "exit at 1,4"},
    {"#####\n   E#\n#####\n", "#####|S  E#|#####", "", .note = "start at 1,0"},
    {"#####\n#S e#\n#####\n", BOX_TILES, "", .note = "exit \"e\""},
    {"+---+\n|S E|\n|   +\n+-+-+\n", "#####|#S E#|#   #|#####", "", .note = "wall \"+\""},
    {"┌───┐\n│S E│\n└───┘\n", BOX_TILES, "", .note = "3 x 5"},
    {"4 5\nS # #\n\n# # E\n\n", "S # #|     |# # E|     ", "", .note = "4 x 5"},
    {"#####\n\n#S E#\n\n#####\n", BOX_TILES, "", .note = "3 x 5"},
    {"1 3\n" BOX, BOX_TILES, "", .note = "3 x 5"},
    {"{{1,1,1,1,1}, /* ] */ {1,2,0,3,1}, // ]\n /*\n*/ {1,1,0,1,1}}", "#####|#S E#|## ##", "",
     .note = "an array"},
    {MOVING_AI "@T@@\n.GS.\nWO@@\n", "####|S  E|####", "", "Moving AI", {NULL, "1,0", "1,3"}},
    {"[{\"row\": \"\"}, {\"row\": [1,1,1,1,1]}, {\"row\": [1,2,0,3,1]}, {\"row\": [1,1,1,1,1]}]",
     BOX_TILES, "", .note = "an array"},
    {"+--+--+\n|S  E |\n+--+--+   \n", BOX_TILES, "", .note = "thin walls"},
    {"o---o---o---o---o\n| S   G   G   G |\no---o---o---o---o\n", "#########|#S E E E#|#########",
     "", .note = "thin walls"},
    {"=======\n=S.#..=\n=.##.#=\n=....E=\n=======\n", "#######|#S #  #|# ## ##|#    E#|#######", "",
     .note = "wall \"#\""},
    {"+-S-----+\n|   #   |\n| # # # |\n| #   # |\n+------E+\n",
     "##S######|#   #   #|# # # # #|# #   # #|#######E#", "", .note = "wall \"#\""},
    {"+-------+\n|S  #   |\n| # # # |\n| #   #E|\n+-------+\n",
     "#########|#S  #   #|# # # # #|# #   #E#|#########", "", .note = "wall \"#\""},
    {"+-----+\n|S    |\n|  # E|\n+-----+\n", "#######|#S    #|#  # E#|#######", "",
     .note = "wall \"#\""},
    {"#######\n#Soo#E#\n#######\n", "#######|#S  #E#|#######", "", .note = "floor \"o\""},
    {"+++++\n+S-E+\n+++++\n", BOX_TILES, "", .note = "floor \"-\""},
    {"1111111\n2011111\n1011111\n1000003\n1111111\n1111111\n",
     "#######|S #####|# #####|#     E|#######|#######", "", .note = "wall \"1\""},
    {"1111111\n      1\n11111 1\n1\n1111111\n", "#######|S     #|##### #|#     E|#######", "",
     .note = "5 x 7"},
    {"S  #\n ## \n    \n  # \n    \n    \n#  E\n", "S  #| ## |    |  # |    |    |#  E", "",
     .note = "7 x 4"},

    /* Lines above the grid */
    {"My maze\n-------\n" THIN_BOX, BOX_TILES, "", .note = "thin walls"},
    {"Maze\n****\n*****\n*S E*\n*****\n", BOX_TILES, "", .note = "3 x 5"},
    {"Maze\n--------\n#####\n#S-E#\n#####\n", BOX_TILES, "", .note = "3 x 5"},
    {"Maze\n###\nS  # \n #   \n   #E\n", "###  |S  # | #   |   #E", "", .note = "4 x 5"},
    {"4 5\n-----\nS## #\n#   #\n### E\n", "     |S## #|#   #|### E", "glyph-as-floor@2:1",
     .note = "4 x 5"},
    {"# My maze\n#\n" THIN_BOX, BOX_TILES, "", .note = "thin walls"},
    {"# My maze\n#\nS  #\n ## \n#  E\n", "S  #| ## |#  E", "", .note = "3 x 4"},
    {"#\n1 1 1 1 1\n1 2 0 3 1\n1 1 1 1 1\n", BOX_TILES, "", .note = "3 x 5"},
    {"# 3x5\n# v2\n" BOX, BOX_TILES, "", .note = "3 x 5"},
    {"#,,,\nS,#,,\n,#,,\n,,,E\n", "#   |S#  | #  |   E", "", .note = "4 x 4"},
    {"#000\nS0##\n##0#\n0##E\n", "#   |S ##|## #| ##E", "", .note = "4 x 4"},
    {"# maze\n3 5\nSX   \n XXX \n    G\n", "S#   | ### |    E", "", .note = "3 x 5"},
    {"4 10\n1121\n1001\n1001\n1101\n1001\n1101\n1001\n1001\n1301\n1111\n",
     "##S#|#  #|#  #|## #|#  #|## #|#  #|#  #|#E #|####", "", .note = "10 x 4"},
    {"3 5\n1 1 1 3\n11111\n12031\n11111\n", BOX_TILES, "", .note = "3 x 5"},
    {"# My maze\n#\n" BOX, BOX_TILES, "", .note = "3 x 5"},
    {"#1\n\n# ###\n#   #\n### #\n", "#S###|#   #|###E#", "", .note = "3 x 5"},
    {"Title\n=====\n" BOX, BOX_TILES, "", .note = "3 x 5"},
    {"My maze\n-------\n\n" BOX, BOX_TILES, "", .note = "3 x 5"},
    {"#\nS ## \n# #\n#   E\n", "#    |S ## |# #  |#   E", "", .note = "4 x 5"},

    {"My maze,,,,\n,,,,\n1,1,1,1,1\n1,2,0,3,1\n1,1,1,1,1\n,,,,\n", BOX_TILES, "", .note = "3 x 5"},
    {"1,\" 1\",\" 1\",\" 1\",1\n1,\" 2\",\" 0\",\" 3\",1\n1,1,1,1,1\n", BOX_TILES, "",
     .note = "commas"},
    {";;;;;\n;#;#;#;#;#\n;#;S;;E;#\n;#;#;#;#;#\n", BOX_TILES, "", .note = "3 x 5"},
    {",,,\nS,#,,\n,,,\n,#,#,E\n", "    |S#  |    | ##E", "", .note = "4 x 4"},
    {"#####\n#D F#\n#####\n", BOX_TILES, "", .note = "start \"D\""},

    /* Warnings */
    {"1,1,1,1,1\n1,2,0,3,1\n,,,,\n1,1,1,1,1\n", BOX_TILES, .diagnostics = "empty-line@3:1"},
    {"#######\n#S D E#\n#######\n", "#######|#S   E#|#######", .diagnostics = "glyph-as-floor@2:1"},
    {"######\n#S\t E#\n#    #\t\n######\n", "######|#S  E#|#    #|######",
     .diagnostics = "glyph-as-floor@2:1"},
    {"########\n#S ?g E#\n########\n", "########|#S    E#|########",
     .diagnostics = "glyph-as-floor@2:1 glyph-as-floor@2:1"},
    {"9 9\n" BOX, BOX_TILES, .diagnostics = "other-size@1:1"},
    {BOX "\nGood luck!\n", BOX_TILES, .diagnostics = "text-after-grid@5:1"},
    {"#####\n#S E#\n\n#####\n", BOX_TILES, .diagnostics = "empty-line@3:1"},

    /* Options */
    {"XXXXX\nXS #X\nXXXXX\n", BOX_TILES, "", .options = {.exit = "#"}},
    {BOX, "#####|#E S#|#####", "", .options = {NULL, "E", "S"}},
    {"#####\n#é ☆#\n#####\n", BOX_TILES, "", .options = {NULL, "é", "☆"}},
    {"#####\n#S.E#\n#####\n", "     | S#E |     ", "", .options = {.wall = "."}},
    {"#####\n#S E#\n#####\n", "     | S#E |     ", "", .options = {.wall = " "}},
    {"######\n#SG E#\n######\n", "######|#S  E#|######", "glyph-as-floor@2:1",
     .options = {.exit = "E"}},
    {"+---+\n|S E|\n|   +\n+-+-+\n", "#####|#S E#|#   #|#####", "", .options = {.wall = "|"}},
    {"--+--\n-S+E-\n-----\n", "  #  | S#E |     ", "", .options = {.wall = "+"}},
    {MOVING_AI "@T@@\n....\n@@@@\n", "# ##|S  E|####", "glyph-as-floor@5:1",
     .options = {"@", "1,0", "1,3"}},
    {MOVING_AI "@@@@\nS..G\n@@@@\n", "####|S  E|####", "", .options = {NULL, "S", "G"}},

    /* Our own formats */
    {TAGS "XXXXX\nXSgEX\nXXwWX\n", "#####|#SgE#|##wW#", "", .note = "3 x 5, in our own format"},
    {"3 5\nXXXXX\nXSgEX\nXXXXX\n", "#####|#SgE#|#####", "", .note = "in our own format"},
    {"3 5 mine\nXXXXX\nXSgEX\nXXXXX\n", "#####|#SgE#|#####", "trailing-text@1:5",
     .note = "our own"},
    {"3 5\nXXXXX\nXSgEX\nXXXXX\nGood luck!\n", "#####|#SgE#|#####", "text-after-grid@5:1",
     .note = "our own"},
    {"3 7\nXXXXX  \nXSgEX  \nXXXXX  \nGood luck!\n", "#####  |#SgE#  |#####  ",
     "text-after-grid@5:1", .note = "our own"},
    {"3 7\n  XXXXX\n  XSgEX\n  XXXXX\nGood luck!\n", "  #####|  #SgE#|  #####",
     "text-after-grid@5:1", .note = "our own"},
    {"3 5\nS X X X\n  E   X\nX X X X\n", "S###| E #|####", "other-size@1:1",
     .note = "parted by blanks"},
    {"3 5\nXXXXX\nXS EX\nX   X\nXXXXX\n", "#####|#S E#|#   #|#####", "other-size@1:1",
     .note = "4 x 5"},
    {TAGS WARP_BOX, BOX_TILES, "", .note = "but with \"W\" as the wall"},
    {"3 5\nwwwww\nwSWEw\nwwwww\n", "#####|#SWE#|#####", "", .note = "but with \"w\" as the wall"},
};

START_TEST(a_text_is_read)
{
    mzc_report *report = new_report();
    mzc_maze *maze;
    const char *text = readings[_i].text;
    mzc_status status = mzc_maze_import(text, strlen(text), readings[_i].options, report, &maze);
    assert_diagnostics(report, readings[_i].diagnostics);
    assert_ok(status);
    assert_tiles(maze, readings[_i].tiles);
    const char *note = mzc_report_note(report);
    ck_assert_msg(!readings[_i].note || strstr(note, readings[_i].note), "the note is %s", note);
    mzc_maze_free(maze);
    mzc_report_free(report);
}

static const char *const room_glyphs[] = {"#.", "10"};

START_TEST(a_large_room_with_little_wall_keeps_its_top)
{
    enum { SIDE = 100 };
    char text[SIDE][SIDE + 1];
    for (int row = 0; row < SIDE; row++) {
        for (int col = 0; col < SIDE; col++)
            text[row][col] = room_glyphs[_i][row % (SIDE - 1) > 0 && col % (SIDE - 1) > 0];
        text[row][SIDE] = '\n';
    }
    text[1][1] = 'S';
    text[SIDE - 2][SIDE - 2] = 'E';
    mzc_maze *maze;
    assert_ok(
        mzc_maze_import((char *)text, sizeof text, (mzc_maze_import_options){0}, NULL, &maze));
    ck_assert_int_eq(mzc_maze_rows(maze), SIDE);
    ck_assert_uint_eq(mzc_maze_tile_count(maze, MZC_TILE_WALL), (size_t)4 * (SIDE - 1));
    mzc_maze_free(maze);
}

/* ---- What is refused ---- */

#define ARRAY "[[1,1,1,1],[1,2,3,1],[1,0,0,1],[1,1,1,1]]\n"

static const struct {
    const char *text, *diagnostics, *message;
    mzc_maze_import_options options;
} refusals[] = {
    {"", "no-maze@1:1", .message = "empty"},
    {"Dear all,\nthe meeting is off.\n", "no-maze@1:1", .message = "no maze"},
    {"S..o.\n.o..o\no...E\n", "no-maze@1:1", .message = "--wall"},
    {".....\n.S E.\n.....\n", "no-maze@1:1", .message = "--wall"},
    {BOX "Level two\n" BOX, "several-mazes@1:1", .message = "just one"},
    {BOX "\n" BOX, "empty-line@4:1 several-mazes@5:1", .message = "is skipped"},
    {"-1\n-1\n-1\nThe other squares\n-1\n-1\n-1\n", "no-maze@1:1", .message = "no grid"},
    {"[[{\"wall\": true},\n{\"wall\": false}]]", "no-maze@1:1", .message = "objects"},
    {"#####\n#D F#\n#  S#\n#####\n", "unclear-marks@1:1", .message = "\"S\" or \"D\""},
    {"a = " ARRAY "b = " ARRAY, "several-mazes@1:1", .message = "just one"},
    {"S0101\n10100\n0101E\n", "unclear-wall@1:1", .message = "--wall"},
    {"S#X#X\nX#X  \n#X #E\n", "unclear-wall@1:1", .message = "either"},
    {"2000000\n0001100\n0100100\n0110000\n0000003\n", "unclear-wall@1:1", .message = "either"},
    {"S0000\n11010\n00010\n01110\n0000E\n", "unclear-wall@1:1", .message = "either"},
    {"0000000\n0100000\n0000000\n0S1E000\n0000000\n", "unclear-wall@1:1", .message = "either"},
    {"00000\n00000\n00E00\n01S00\n", "unclear-wall@1:1", .message = "either"},
    {"S000\n0000\n010E\n", "unclear-wall@1:1", .message = "either"},
    {"S000\n0000\n000E\n", "unclear-wall@1:1", .message = "either"},
    {"S----\nuu-u-\n---u-\n-uuu-\n----E\n", "unclear-wall@1:1", .message = "either"},
    {"0,1,0,0,0\n0,1,0,0,0\n0,0,0,1,0\n0,0,0,0,0\n0,0,0,1,0\n", "unclear-wall@1:1",
     .message = "either"},
    {"0,1,0,0,0\n0,1,0,0,0\n0,0,0,0,0\n", "no-start@1:1", "--wall", {NULL, "0,0", "2,4"}},
    {"=======\n=Suvuu=\n=uvvuv=\n=uuuuE=\n=======\n", "unclear-wall@1:1", .message = "either"},
    {"uvuuvuv\nvvuvuuu\nuuvuvvu\n", "unclear-wall@1:1", .message = "either"},
    {"u.uu.u.\n..u.uuu\nuu.u..u\n", "unclear-wall@1:1", .message = "if \"u\" is the wall"},
    {"%%%%%%%\n%P.. G%\n%%%%%%%\n", "no-exit@1:1", .message = "--exit"},
    {"#######\n#?   !#\n#######\n", "no-start@1:1", .message = "--start \"?\" --exit \"!\""},
    {BOX, "unclear-wall@1:1", "no \"X\"", {.wall = "X"}},
    {"#####\n#SGE#\n#####\n", "unclear-marks@1:1", .message = "--exit"},
    {"######\n#SEAB#\n######\n", "unclear-marks@1:1", .message = "--start"},
    {"+--+--+\n|SE   |\n+--+  +\n", "unclear-marks@2:1", .message = "same cell"},
    {BOX, "unclear-marks@1:1", "both at 1,3", {.start = "1,3"}},
    {"#####\n#   #\n#####\n", "no-start@1:1", .message = "--start ROW,COL"},
    {"# # #\n#    \n#####\n", "no-start@1:1", .message = "two gaps"},
    {"#####\n#  E#\n#####\n", "no-start@1:1", .message = "--start"},
    {"#####\n#S  #\n#####\n", "no-exit@1:1", .message = "--exit"},
    {BOX, "no-start@1:1", "no \"?\"", {.start = "?"}},
    {BOX, "no-start@1:1", "no \"#\"", {.start = "#"}},
    {BOX, "no-start@1:1", "is a wall", {.start = "0,0"}},
    {BOX, "no-exit@1:1", "from 0,0 to 2,4", {.exit = "3,0"}},
    {BOX, "no-exit@1:1", "outside", {.exit = "0,5"}},
    {"########\n#S   SE#\n########\n", "multiple-starts@1:1", .message = "--start 1,1"},
    {"11111\n1200031\n1000001\n1111111\n", "short-row@1:1", .message = "has 7"},
    {"#######\n#S...E#\n#.....#.\n#######\n", "short-row@3:1", .message = "more than most"},
    {"1 1 1\n2 0 -1\n1 3 1\n", "invalid-char@2:1", .message = "-1"},
    {"1.0,1.0,1.0\n0.0,0.0,0.0\n1.0,1.0,1.0\n", "invalid-char@1:1", .message = "1.0"},
    {"100,1,1,1,1\n1,2,0,3,1\n1,1,1,1,1\n", "invalid-char@1:1", .message = "100"},
    {"1,1,1,1,1\n1,2,-1,0,1\n1,0,0,3,1\n1,1,1,1,1\n", "invalid-char@2:1", .message = "-1"},
    {"[[1,1,1,1],\n[1,2,3,1],\n[1,1,1,1],\n[1,10,1,1]]", "invalid-char@4:2", .message = "10"},
    {MOVING_AI "@@@@\n....\n", "bad-size@1:1", .message = "cut short"},
    {MOVING_AI, "no-maze@1:1", .message = "no grid"},
    {",,,\n,,,\n,,,\n", "no-start@1:1", "--start", {.wall = " "}},
    {TAGS "XXXXX\nXS  X\nXXXXX\n", "no-exit@3:1", .message = "exit"},
};

START_TEST(a_text_is_refused_with_the_cause)
{
    mzc_report *report = new_report();
    mzc_maze *maze;
    const char *text = refusals[_i].text;
    mzc_status status = mzc_maze_import(text, strlen(text), refusals[_i].options, report, &maze);
    assert_diagnostics(report, refusals[_i].diagnostics);
    assert_status(status, MZC_ERR_INPUT);
    assert_message_has(report, 0, refusals[_i].message);
    ck_assert_ptr_null(maze);
    mzc_report_free(report);
}

/* ---- The strict parser ---- */

static const struct {
    const char *text;
    bool warns;
} warp_borders[] = {
    {TAGS WARP_BOX, true},
    {TAGS "WwWwW\nWS EW\n     \n", true},  /* 7 of the 12 cells of the border */
    {TAGS "WWWWW\nWSWE \n     \n", false}, /* just half */
    {TAGS "WWWWW\nWSXEW\nWWWWW\n", false},
    {"3 3\nWWW\nSWE\nWWW\n", true},
    {"2 5\nWWWWW\nWSWEW\n", false},
    {"4 2\nWW\nSE\nWW\nWW\n", false},
};

START_TEST(a_border_of_warps_gets_a_warning)
{
    mzc_report *report = new_report();
    mzc_maze *strict, *imported;
    const char *text = warp_borders[_i].text;
    assert_ok(mzc_maze_parse(text, strlen(text), 0, report, &strict));
    ck_assert_int_eq(mzc_diagnostic_code(mzc_report_get(report, 0)) == MZC_CODE_WARPS_AS_WALLS,
                     warp_borders[_i].warns);
    ck_assert_uint_gt(mzc_maze_tile_count(strict, MZC_TILE_WARP2), 0);
    assert_ok(mzc_maze_import(text, strlen(text), (mzc_maze_import_options){0}, report, &imported));
    ck_assert_int_eq(mzc_maze_tile_count(imported, MZC_TILE_WARP2) == 0, warp_borders[_i].warns);
    mzc_maze_free(imported);
    mzc_maze_free(strict);
    mzc_report_free(report);
}

static const struct {
    const char *text, *note;
} notes[] = {
    {BOX, "3 x 5, wall \"#\", floor a space, start \"S\", exit \"E\""},
    {"3 5\nXXXXX\nXS GX\nXXXXX\n", "3 x 5, wall \"X\", floor a space, start \"S\", exit \"G\""},
    {"#####\n#...#\n#####\n", "3 x 5, wall \"#\", floor \".\""},
    {"00101\n10100\n01010\n", "3 x 5, of \"0\" and \"1\""},
    {TAGS BOX, NULL},
    {"Dear all,\nthe meeting is off.\n", NULL},
    {"", NULL},
};

START_TEST(a_strict_refusal_notes_a_foreign_maze)
{
    mzc_report *report = new_report();
    mzc_maze *maze;
    assert_status(mzc_maze_parse(BOX, strlen(BOX), 0, report, &maze), MZC_ERR_INPUT);
    assert_status(mzc_maze_parse(notes[_i].text, strlen(notes[_i].text), 0, report, &maze),
                  MZC_ERR_INPUT);
    ck_assert_pstr_eq(mzc_report_note(report), notes[_i].note);
    mzc_report_free(report);
}

/* ---- Limits ---- */

/* Each text is a head, a first part many times, and a second part many times. */
static const struct {
    const char *head, *first, *second;
    int times;
    const char *code;
} floods[] = {
    {"", "#", "\n#", 8000, "no-maze"},
    {"#", " ", "#\n", 8000, "no-maze"},
    {"[[", "1,", "1,1],[", 8000, "no-maze"},
    {"type octile\nheight 8192\nwidth 8192\nmap\n", "@", "\n", 2, "bad-size"},
    {"8192 8192\n", "S # ", "\n", 9000, "too-large"},
    {"", "##\n", "", 8193, "too-large"},
    {"", "##\n", "", 70000, "too-large"},
    {"", "#", "", 70000, "too-large"},
    /* These would take minutes if the search for an array went over any text again and again. */
    {"", "[", "", 300000, "too-large"},
    {"", "( ',,'(' ',,'", "", 100000, "too-large"},
    {"", "{\"", "", 300000, "too-large"},
    {"", "/* ", "", 300000, "too-large"},
    {"[", "[1,1],\r", "", 100000, "too-large"},
};

START_TEST(memory_is_linear_in_the_text)
{
    enum { BYTES_PER_BYTE = 64, BYTES_FOR_ANY_TEXT = 1 << 16 };
    struct buffer text = {0};
    mzi_buffer_add_string(&text, floods[_i].head);
    for (int i = 0; i < 2 * floods[_i].times; i++)
        mzi_buffer_add_string(&text, i < floods[_i].times ? floods[_i].first : floods[_i].second);
    mzc_report *report = new_report();
    mzc_maze *maze;
    size_t before = bytes_allocated();
    mzc_maze_import(text.data, text.length, (mzc_maze_import_options){0}, report, &maze);
    ck_assert_uint_le(bytes_allocated() - before,
                      text.length * BYTES_PER_BYTE + BYTES_FOR_ANY_TEXT);
    ck_assert_pstr_eq(mzc_code_name(mzc_diagnostic_code(mzc_report_get(report, 0))),
                      floods[_i].code);
    mzc_report_free(report);
    mzi_buffer_release(&text);
}

START_TEST(a_grid_of_too_many_glyphs_is_no_maze)
{
    struct buffer text = {0};
    for (uint32_t i = 0; i < 100; i++) {
        mzi_buffer_add_char(&text, 0x4E00 + i);
        mzi_buffer_add_string(&text, i % 10 == 9 ? "\n" : "");
    }
    mzc_report *report = new_report();
    mzc_maze *maze;
    mzc_maze_import(text.data, text.length, (mzc_maze_import_options){0}, report, &maze);
    assert_diagnostics(report, "no-maze@1:1");
    assert_message_has(report, 0, "too many different");
    mzc_report_free(report);
    mzi_buffer_release(&text);
}

/* ---- The calls ---- */

static const char *const allocating_texts[] = {
    "9 9\n######\n#S?gE#\n######\n",
    ARRAY,
    THIN_BOX,
    "11111\n12031\n11111\n11111\n11111\n11111\n",
    ("3 5\n" WARP_BOX),
};

static mzc_status parse_and_import(void *text)
{
    mzc_report *report = NULL;
    mzc_maze *maze = NULL;
    mzc_status status = mzc_report_new(&report);
    if (status == MZC_OK)
        status = mzc_maze_parse(text, strlen(text), 0, report, &maze);
    mzc_maze_free(maze);
    maze = NULL;
    if (status != MZC_ERR_MEMORY)
        status = mzc_maze_import(text, strlen(text), (mzc_maze_import_options){0}, report, &maze);
    ck_assert_int_eq(maze != NULL, status == MZC_OK);
    mzc_maze_free(maze);
    mzc_report_free(report);
    return status;
}

START_TEST(failed_allocations_are_errors)
{
    char text[64];
    snprintf(text, sizeof text, "%s", allocating_texts[_i]);
    assert_ok(fail_each_allocation(parse_and_import, text));
}

START_TEST(a_stream_is_imported_without_a_report)
{
    FILE *stream = fopen(TEST_DATA "/import/thin-walls.txt", "rb");
    mzc_maze *maze;
    assert_ok(mzc_maze_import_stream(stream, (mzc_maze_import_options){0}, NULL, &maze));
    ck_assert_int_eq(fclose(stream), 0);
    ck_assert(mzc_maze_rows(maze) == 9 && mzc_maze_cols(maze) == 17);
    mzc_maze_free(maze);
}

static mzc_status import_with(const char *wall, const char *start, const char *exit)
{
    mzc_maze *maze;
    mzc_maze_import_options options = {wall, start, exit};
    return mzc_maze_import(BOX, strlen(BOX), options, NULL, &maze);
}

START_TEST(bad_arguments_are_errors)
{
    mzc_maze *maze;
    const mzc_maze_import_options none = {0};
    const mzc_status statuses[] = {
        mzc_maze_import(NULL, 1, none, NULL, &maze),
        mzc_maze_import(BOX, 1, none, NULL, NULL),
        mzc_maze_import_stream(NULL, none, NULL, &maze),
        import_with("", NULL, NULL),
        import_with("##", NULL, NULL),
        import_with("1,1", NULL, NULL),
        import_with("\xFF", NULL, NULL),
        import_with(NULL, "1,", NULL),
        import_with(NULL, "-1,1", NULL),
        import_with(NULL, NULL, "1,1,1"),
    };
    assert_all_refused(statuses);
    ck_assert(!maze && !mzc_report_note(NULL));
}

void add_tests(TCase *tests)
{
    add_table_test(tests, a_text_is_read, readings);
    add_table_test(tests, a_large_room_with_little_wall_keeps_its_top, room_glyphs);
    add_table_test(tests, a_text_is_refused_with_the_cause, refusals);
    add_table_test(tests, a_border_of_warps_gets_a_warning, warp_borders);
    add_table_test(tests, a_strict_refusal_notes_a_foreign_maze, notes);
    add_table_test(tests, memory_is_linear_in_the_text, floods);
    tcase_add_test(tests, a_grid_of_too_many_glyphs_is_no_maze);
    add_table_test(tests, failed_allocations_are_errors, allocating_texts);
    tcase_add_test(tests, a_stream_is_imported_without_a_report);
    tcase_add_test(tests, bad_arguments_are_errors);
}
