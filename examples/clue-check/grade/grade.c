/* clue-check grade: runs another validator on each case, and says what it gets wrong. */
#include "score.h"

#include "common/cli.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_TIMEOUT = 2, LONGEST_TIMEOUT = 24 * 60 * 60 }; /* in seconds */

static double read_timeout(const char *text)
{
    if (!text)
        return DEFAULT_TIMEOUT;
    /* strtod() alone would also take blanks, "nan" and hexadecimal. */
    bool is_plain = text[strspn(text, "0123456789.")] == '\0';
    char *end;
    double seconds = strtod(text, &end);
    if (!is_plain || *end != '\0' || seconds <= 0 || seconds > LONGEST_TIMEOUT)
        cli_usage_error("--timeout must be a number of seconds above 0 and at most %d, "
                        "such as 0.5, not \"%s\"",
                        LONGEST_TIMEOUT, text);
    return seconds;
}

/* ---- Progress ---- */

/* Returns how many columns there are to clear. */
static int show_progress(const struct score *score)
{
    if (!isatty(STDERR_FILENO))
        return 0;
    int width = fprintf(stderr, "\rCase %zu of %zu, %zu failed", score->asked + 1,
                        score->exam->count, score->failed);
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
static void warn_of_wait(const struct score *score)
{
    size_t left = score->exam->count - score->asked;
    if (left > 0)
        cli_error("case %zu timed out; if the rest do too, they will take %g s "
                  "(Ctrl-C reports on those done; see --timeout)",
                  score->asked, (double)left * score->timeout);
}

/* ---- The run ---- */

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

/* Asks until the cases end or the user interrupts. False if the command cannot be started. */
static bool ask_all(char **command, struct score *score)
{
    for (size_t i = 0; i < score->exam->count; i++) {
        const struct question *question = &score->exam->questions[i];
        int width = show_progress(score);
        struct outcome outcome = child_run(command, question->line, score->timeout);
        clear_progress(width);
        if (outcome.fate == FATE_INTERRUPTED)
            break;
        if (outcome.fate == FATE_NOT_STARTED) {
            report_not_started(command[0], outcome.code);
            return false;
        }
        score_add(score, question, &outcome);
        if (outcome.fate == FATE_TIMED_OUT && score->timed_out == 1)
            warn_of_wait(score);
    }
    return true;
}

static int grade(char **command, const struct exam *exam, double timeout)
{
    if (!child_catch_interruptions()) {
        report_not_started(command[0], errno);
        return EXIT_TROUBLE;
    }
    struct score score = {.exam = exam, .timeout = timeout};
    int status = EXIT_TROUBLE;
    if (ask_all(command, &score)) {
        score_print(&score);
        status = score.asked - score.failed == exam->count ? EXIT_DONE : EXIT_REJECTED;
    }
    score_release(&score);
    cli_flush();
    child_obey_interruption();
    return status;
}

int run_grade(const struct request *request)
{
    double timeout = read_timeout(request->timeout);
    if (request->operand_count == 0)
        cli_usage_error("grade needs a command, as in: grade -- python3 my_validator.py");
    struct exam exam;
    int status =
        exam_load(request, &exam) ? grade(request->operands, &exam, timeout) : EXIT_TROUBLE;
    exam_release(&exam);
    return status;
}
