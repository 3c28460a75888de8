/* Measures how the time to write a conformance suite grows with the suite. */
#include "bench.h"

#include <stdio.h>

enum { RUNS = 3, MOST_SIDE = 64, SMALL_SIDE = 31 };

/* Every third cell of every third row is a pillar of the room A, with a door on each side. */
static char pillar_cell(int side, int row, int col)
{
    if (row == side - 1 && col % 3 == 0 && col / 3 < MZC_CLUE_PLAYERS)
        return (char)('0' + col / 3);
    if (row == side - 1 || col == side - 1)
        return '-';
    return "-aA"[(row % 3 == 1) + (col % 3 == 1)];
}

static mzc_clue_board *make_pillars(int side)
{
    char text[(MOST_SIDE + 1) * (MOST_SIDE + 1)];
    size_t length = (size_t)snprintf(text, sizeof text, "SIZE = %d %d\n", side, side);
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++)
            text[length++] = pillar_cell(side, row, col);
        text[length++] = '\n';
    }
    mzc_clue_board *board;
    bench_require(mzc_clue_board_parse(text, length, 0, NULL, &board) == MZC_OK, "a board is made");
    return board;
}

static uint64_t count_cases(const void *board)
{
    char *suite;
    bench_require(mzc_clue_write_suite(board, 0, 0, &suite) == MZC_OK, "a suite is written");
    uint64_t cases = 0;
    for (const char *c = suite; *c; c++)
        cases += *c == '\n';
    mzc_string_free(suite);
    return cases;
}

static double time_per_case(const char *what, int side)
{
    mzc_clue_board *board = make_pillars(side);
    double seconds = bench_time(count_cases, board, RUNS), cases = (double)count_cases(board);
    mzc_clue_board_free(board);
    bench_print(what, seconds);
    return seconds / cases;
}

int main(void)
{
    double small = time_per_case("suite: 400 doors", SMALL_SIDE);
    double large = time_per_case("suite: 1,764 doors", MOST_SIDE);
    bench_at_most("suite: a case with 1,764 doors, and with 400", large, small, 1.5);
    return 0;
}
