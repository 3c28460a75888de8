/* clue-check grade runs a validator on each case, and says what it gets wrong. A validator is the
 * user's program that judges a move. A rule is the heading under which cases are reported. */
#include "score.h"

#include "common/cli.h"
#include "common/signals.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_TIMEOUT = 2 }; /* in seconds */

/* ---- Progress ---- */

/* Returns how many columns there are to clear. */
static int show_progress(const struct score *score)
{
    if (!isatty(STDERR_FILENO))
        return 0;
    int width = fprintf(stderr, "\rCase %zu of %zu, %zu failed", score->tried + 1,
                        score->cases->count, score->failed);
    if (score->timed_out > 0)
        width += fprintf(stderr, " (%zu timed out)", score->timed_out);
    fflush(stderr);
    return width;
}

static void clear_progress(int width)
{
    if (width <= 0)
        return;
    fprintf(stderr, "\r%*s\r", width, "");
    fflush(stderr);
}

/* A validator that always hangs takes many minutes, which must not pass in silence. */
static void warn_of_long_run(const struct score *score)
{
    size_t left = score->cases->count - score->tried;
    if (left > 0)
        cli_error("case %zu timed out; if the rest do too, they will take %g s "
                  "(Ctrl-C reports on those done; see --timeout)",
                  score->tried, (double)left * score->timeout);
}

/* ---- Grading ---- */

static void report_not_started(const char *program, int error)
{
    const char *hint = "";
    if (error == ENOENT && access(program, F_OK) == 0)
        hint = strchr(program, '/') ? " (is the interpreter on its #! line there?)"
                                    : " (put ./ before a program in this folder)";
    else if (error == ENOENT && strchr(program, ' '))
        hint = " (no shell is used: give each word as an argument of its own)";
    cli_error("cannot run %s: %s%s", program, strerror(error), hint);
}

/* Stops early if the user interrupts. Returns false if the command cannot be started. */
static bool run_cases(char **command, struct score *score)
{
    for (size_t i = 0; i < score->cases->count; i++) {
        const struct test_case *test = &score->cases->items[i];
        int width = show_progress(score);
        struct result result = validator_run(command, test->line, score->timeout);
        clear_progress(width);
        if (result.status == CHILD_INTERRUPTED)
            break;
        if (result.status == CHILD_NOT_STARTED) {
            report_not_started(command[0], result.code);
            return false;
        }
        score_add(score, test, &result);
        if (result.status == CHILD_TIMED_OUT && score->timed_out == 1)
            warn_of_long_run(score);
    }
    return true;
}

static int grade(char **command, const struct case_list *cases, double timeout)
{
    if (!signals_catch()) {
        report_not_started(command[0], errno);
        return EXIT_TROUBLE;
    }
    struct score score = {.cases = cases, .timeout = timeout};
    int status = EXIT_TROUBLE;
    if (run_cases(command, &score)) {
        score_print(&score);
        status = score.tried - score.failed == cases->count ? EXIT_DONE : EXIT_REJECTED;
    }
    score_release(&score);
    cli_flush();
    signals_obey();
    return status;
}

int run_grade(const struct request *request)
{
    double timeout =
        request->timeout ? cli_seconds("--timeout", request->timeout) : DEFAULT_TIMEOUT;
    if (request->operand_count == 0)
        cli_usage_error("grade needs a command, as in: grade -- python3 my_validator.py");
    struct case_list cases;
    int status =
        cases_load(request, &cases) ? grade(request->operands, &cases, timeout) : EXIT_TROUBLE;
    cases_release(&cases);
    return status;
}
