#include "score.h"

#include "common/cli.h"
#include "common/terminal.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct rule {
    const char *name;
    size_t asked, failed;
    const struct question *example; /* the first that failed */
    struct outcome outcome;         /* of the example */
};

/* ---- Marking ---- */

struct answer {
    const char *word;
    bool is_valid;
};

static const struct answer answers[] = {
    {"valid", true},    {"true", true},   {"yes", true}, {"#t", true},  {"ok", true},
    {"invalid", false}, {"false", false}, {"no", false}, {"#f", false},
};

/* The answer that the first word gives, or NULL. */
static const struct answer *answer_in(const struct excerpt *output)
{
    size_t length = 0;
    while (length < output->length && !isspace((unsigned char)output->text[length]))
        length++;
    while (length > 0 && ispunct((unsigned char)output->text[length - 1]))
        length--;
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        if (length == strlen(answers[i].word) &&
            strncasecmp(output->text, answers[i].word, length) == 0)
            return &answers[i];
    return NULL;
}

/* A crash or a hang fails a case even after the right answer: it would stop a game just the same.
 */
static bool passes(const struct question *question, const struct outcome *outcome)
{
    const struct answer *answer = answer_in(&outcome->output);
    return outcome->fate == FATE_EXITED && answer && answer->is_valid == question->is_valid;
}

static struct rule *rule_named(struct score *score, const char *name)
{
    for (size_t i = 0; i < score->rule_count; i++)
        if (strcmp(score->rules[i].name, name) == 0)
            return &score->rules[i];
    score->rules = must_resize(score->rules, (score->rule_count + 1) * sizeof *score->rules);
    score->rules[score->rule_count] = (struct rule){.name = name};
    return &score->rules[score->rule_count++];
}

void score_add(struct score *score, const struct question *question, const struct outcome *outcome)
{
    struct rule *rule = rule_named(score, question->rule);
    rule->asked++;
    score->asked++;
    if (passes(question, outcome))
        return;
    score->failed++;
    score->timed_out += outcome->fate == FATE_TIMED_OUT;
    if (rule->failed++ == 0) {
        rule->example = question;
        rule->outcome = *outcome;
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
    if (excerpt->cut)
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

static void print_fate(const struct outcome *outcome, double timeout)
{
    if (outcome->fate == FATE_CRASHED)
        printf("; it crashed with signal %d (%s)", outcome->code, strsignal(outcome->code));
    else if (outcome->fate == FATE_TIMED_OUT)
        printf("; it timed out, still running after %g s", timeout);
    else if (outcome->fate == FATE_FLOODED)
        printf("; it was stopped after %d MiB of output", OUTPUT_LIMIT_MIB);
    else if (outcome->code != 0 && !answer_in(&outcome->output))
        printf("; it exited with status %d", outcome->code);
}

static void print_rule(const struct rule *rule, double timeout)
{
    const struct question *example = rule->example;
    bool bold = terminal_has_colour(stdout);
    printf("\n%s%s%s (%zu of %zu failed)\n", bold ? "\033[1m" : "", rule->name,
           bold ? "\033[0m" : "", rule->failed, rule->asked);
    printf("  case:     %s\n  expected: ", example->line);
    if (example->contradicts_library)
        printf("%s, says the file; clue-check finds it ", example->is_valid ? "valid" : "invalid");
    printf("%s\n  got:      ", example->why);
    print_output(&rule->outcome.output);
    print_fate(&rule->outcome, timeout);
    if (rule->outcome.complaint.length > 0) {
        fputs("\n  stderr:   ", stdout);
        print_excerpt(&rule->outcome.complaint);
    }
    putchar('\n');
}

void score_print(const struct score *score)
{
    size_t total = score->exam->count, wrong_rules = 0;
    printf("Score: %zu of %zu", score->asked - score->failed, score->asked);
    if (score->asked < total)
        printf(" (interrupted, with %zu more to go)", total - score->asked);
    putchar('\n');
    for (size_t i = 0; i < score->rule_count; i++) {
        if (score->rules[i].failed > 0) {
            print_rule(&score->rules[i], score->timeout);
            wrong_rules++;
        }
    }
    /* The score may have scrolled away. */
    if (wrong_rules > 0)
        printf("\nFailed: %zu of %zu cases, under %zu of %zu rules\n", score->failed, score->asked,
               wrong_rules, score->rule_count);
}
