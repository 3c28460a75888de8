/* Scores a validator's answers, and reports them rule by rule. */
#ifndef CLUE_CHECK_GRADE_SCORE_H
#define CLUE_CHECK_GRADE_SCORE_H

#include "cases.h"
#include "validator.h"

/* The caller sets `cases` and `timeout`, and zeroes the rest. */
struct score {
    const struct case_list *cases;
    double timeout; /* in seconds */
    size_t tried, failed, timed_out;
    struct rule *rules; /* in the order in which they came up */
    size_t rule_count;
};

/* `test` must live as long as the score. */
void score_add(struct score *score, const struct test_case *test, const struct result *result);

void score_print(const struct score *score);

void score_release(struct score *score);

#endif
