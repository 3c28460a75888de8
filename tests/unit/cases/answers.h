/* Runs a case reader over a text, and sums up what came out. */
#ifndef TESTS_CASES_ANSWERS_H
#define TESTS_CASES_ANSWERS_H

#include "core/buffer.h"
#include "core/span.h"
#include "support/support.h"

#define START "((17 24) (24 17) (15 0) (10 0) (0 6) (0 19))"
#define LOUNGE "((U V) (24 17) (15 0) (10 0) (0 6) (0 19))"
#define CASE START " 0 8 " LOUNGE

/* This has a word for each answer or warning, with its line: "case@1 bad-case@2 not-utf8@3". */
struct answers {
    char text[512];
};

/* Takes out all that the reader has, and adds it to `answers`. */
void take_answers(mzc_clue_reader *reader, struct answers *answers);

/* Reads a whole text, feeding the reader `piece` bytes at a time. */
struct answers answers_in_pieces(struct span text, unsigned flags, size_t piece);

/* Asserts the answers, for pieces of several sizes. */
void assert_answers(struct span text, unsigned flags, const char *wanted);

static inline struct span span_of_buffer(const struct buffer *buffer)
{
    return (struct span){buffer->data, buffer->data + buffer->length};
}

#endif
