/* Measures what clue-check grade gains by keeping a Python validator running. */
#include "bench.h"
#include "command.h"

#include <limits.h>
#include <stdlib.h>

enum { RUNS = 3, NOT_FULL_SCORE = 1 };

static const char validator[] =
    "import re, sys\n"
    "for line in sys.stdin:\n"
    "    pairs = re.findall(r'\\(([^\\s(]+) ([^\\s)]+)\\)', line)\n"
    "    player = int(re.search(r'\\)\\) (\\S+)', line)[1])\n"
    "    stay = all(pairs[p] == pairs[6 + p] for p in range(6) if p != player)\n"
    "    print('valid' if stay else 'invalid', flush=True)\n";

/* The python3 on the PATH may be a wrapper script, whose slow start would flatter the result. */
static void find_interpreter(void)
{
    char path[PATH_MAX] = "";
    FILE *python = popen("python3 -c 'import sys; print(sys.executable, end=\"\")'", "r");
    bench_require(python && fgets(path, sizeof path, python) && pclose(python) == 0 &&
                      setenv("PYTHON", path, 1) == 0,
                  "Python is found");
}

int main(void)
{
    find_interpreter();
    FILE *file = command_input();
    bench_require(fputs(validator, file) >= 0 && fclose(file) == 0, "the validator is saved");
    struct usage each =
        command_measure("\"$CLUE_CHECK\" grade -- \"$PYTHON\" \"$INPUT\"", NOT_FULL_SCORE, RUNS);
    struct usage one = command_measure(
        "\"$CLUE_CHECK\" grade --keep-running -- \"$PYTHON\" \"$INPUT\"", NOT_FULL_SCORE, RUNS);
    bench_at_least("grade: one Python process for the suite", one.seconds, each.seconds, 10);
    return 0;
}
