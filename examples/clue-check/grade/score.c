#include "score.h"

#include "common/ascii.h"
#include "common/cli.h"
#include "common/terminal.h"

#include <stdlib.h>
#include <string.h>

struct rule {
    const char *name;
    size_t tried, failed;
    const struct test_case *example; /* the first case that failed */
    struct result result;            /* what the validator did with that case */
};

/* ---- Scoring ---- */

struct answer {
    const char *word;
    bool is_valid;
};

static const struct answer answers[] = {
    {"valid", true},    {"true", true},   {"yes", true}, {"#t", true},  {"ok", true},
    {"invalid", false}, {"false", false}, {"no", false}, {"#f", false},
};

/* Returns the answer that the first word gives, or NULL. A word that holds a NUL gives none. */
static const struct answer *answer_in(const struct excerpt *output)
{
    static const char punctuation[] = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
    size_t length = strcspn(output->text, " \t\v\f");
    if (length < output->length && output->text[length] == '\0')
        return NULL;
    while (length > 0 && strchr(punctuation, output->text[length - 1]))
        length--;
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        if (ascii_span_is(output->text, length, answers[i].word))
            return &answers[i];
    return NULL;
}

/* A crash or a hang fails a case even after the right answer, as it would still stop a game. */
static bool passes(const struct test_case *test, const struct result *result)
{
    const struct answer *answer = answer_in(&result->output);
    return result->status == CHILD_EXITED && answer && answer->is_valid == test->is_valid;
}

static struct rule *find_or_add_rule(struct score *score, const char *name)
{
    for (size_t i = 0; i < score->rule_count; i++)
        if (strcmp(score->rules[i].name, name) == 0)
            return &score->rules[i];
    score->rules = must_resize(score->rules, (score->rule_count + 1) * sizeof *score->rules);
    score->rules[score->rule_count] = (struct rule){.name = name};
    return &score->rules[score->rule_count++];
}

void score_add(struct score *score, const struct test_case *test, const struct result *result)
{
    struct rule *rule = find_or_add_rule(score, test->rule);
    rule->tried++;
    score->tried++;
    if (passes(test, result))
        return;
    score->failed++;
    score->timed_out += result->status == CHILD_TIMED_OUT;
    if (rule->failed++ == 0) {
        rule->example = test;
        rule->result = *result;
    }
}

void score_release(struct score *score)
{
    free(score->rules);
}

/* ---- Reporting ---- */

static void print_excerpt(const struct excerpt *excerpt)
{
    for (size_t at = 0; at <= excerpt->length; at += strlen(excerpt->text + at) + 1) {
        if (at > 0)
            fputs("\\x00", stdout);
        terminal_put_safely(stdout, excerpt->text + at);
    }
    if (excerpt->truncated)
        fputs("...", stdout);
}

static void print_output(const struct excerpt *output)
{
    if (output->length == 0) {
        fputs("no answer", stdout);
        return;
    }
    putchar('"');
    print_excerpt(output);
    putchar('"');
    if (!answer_in(output))
        fputs(", whose first word is neither valid nor invalid", stdout);
}

static void print_status(const struct result *result, double timeout)
{
    if (result->status == CHILD_CRASHED)
        printf("; it crashed with signal %d (%s)", result->code, strsignal(result->code));
    else if (result->status == CHILD_TIMED_OUT)
        printf("; it timed out, still running after %g s", timeout);
    else if (result->status == CHILD_FLOODED)
        printf("; it was stopped after %d MiB of output", OUTPUT_LIMIT_MIB);
    else if (result->code != 0 && !answer_in(&result->output))
        printf("; it exited with status %d", result->code);
}

static void print_rule(const struct rule *rule, double timeout)
{
    const struct test_case *example = rule->example;
    bool bold = terminal_has_colour(stdout);
    printf("\n%s%s%s (%zu of %zu failed)\n", bold ? "\033[1m" : "", rule->name,
           bold ? "\033[0m" : "", rule->failed, rule->tried);
    printf("  case:     %s  expected: ", example->line);
    if (example->contradicts_library)
        printf("%s, says the file; clue-check finds it ", example->is_valid ? "valid" : "invalid");
    printf("%s\n  got:      ", example->explanation);
    print_output(&rule->result.output);
    print_status(&rule->result, timeout);
    if (rule->result.error.length > 0) {
        fputs("\n  stderr:   ", stdout);
        print_excerpt(&rule->result.error);
    }
    putchar('\n');
}

void score_print(const struct score *score)
{
    size_t total = score->cases->count, wrong_rules = 0;
    printf("Score: %zu of %zu", score->tried - score->failed, score->tried);
    if (score->tried < total)
        printf(" (interrupted, with %zu more to go)", total - score->tried);
    putchar('\n');
    for (size_t i = 0; i < score->rule_count; i++) {
        if (score->rules[i].failed > 0) {
            print_rule(&score->rules[i], score->timeout);
            wrong_rules++;
        }
    }
    /* The totals come again at the end, as the first line may have scrolled away. */
    if (wrong_rules > 0)
        printf("\nFailed: %zu of %zu cases, under %zu of %zu rules\n", score->failed, score->tried,
               wrong_rules, score->rule_count);
}
