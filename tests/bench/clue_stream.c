/* Measures the time and memory that clue-check takes for a long file of cases. */
#include "clue_workload.h"
#include "command.h"

enum { CASES = 1000000, RUNS = 5, SOME_INVALID = 1 };

static void write_case(FILE *file, const struct sample *sample)
{
    char *before = NULL, *after = NULL;
    bench_require(mzc_clue_state_format(sample->before, &before) == MZC_OK &&
                      mzc_clue_state_format(sample->after, &after) == MZC_OK,
                  "states are written");
    fprintf(file, "%s %d %d %s\n", before, sample->player, sample->roll, after);
    mzc_string_free(before);
    mzc_string_free(after);
}

static void write_cases(FILE *file)
{
    mzc_clue_board *board;
    bench_require(mzc_clue_board_builtin("default", &board) == MZC_OK, "a board is made");
    struct random random = {1};
    for (int i = 0; i < CASES; i++) {
        struct sample sample = sample_new(board, &random, random_below(&random, 2));
        write_case(file, &sample);
        sample_free(&sample);
    }
    mzc_clue_board_free(board);
    bench_require(fclose(file) == 0, "the cases are saved");
}

int main(void)
{
    write_cases(command_input());
    struct usage million = command_measure("\"$CLUE_CHECK\" \"$INPUT\"", SOME_INVALID, RUNS);
    struct usage ten_million = command_measure(
        "for i in 0 1 2 3 4 5 6 7 8 9; do cat \"$INPUT\"; done | \"$CLUE_CHECK\"", SOME_INVALID, 1);
    bench_print("clue-check: a million cases", million.seconds);
    bench_under("clue-check: a million cases", million.mebibytes, 16, "MiB");
    bench_under("clue-check: ten million cases", ten_million.mebibytes, 16, "MiB");
    return 0;
}
