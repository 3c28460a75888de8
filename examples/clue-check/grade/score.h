/* Marks a validator's answers, and reports them rule by rule. */
#ifndef CLUE_CHECK_GRADE_SCORE_H
#define CLUE_CHECK_GRADE_SCORE_H

#include "cases.h"
#include "common/child/child.h"

/* Starts with its first two members set. */
struct score {
    const struct exam *exam;
    double timeout; /* in seconds */
    size_t asked, failed, timed_out;
    struct rule *rules; /* in the order in which they came up */
    size_t rule_count;
};

/* `question` must live as long as the score. */
void score_add(struct score *score, const struct question *question, const struct outcome *outcome);

void score_print(const struct score *score);

void score_release(struct score *score);

#endif
