/* An assertion for long loops. */
#ifndef TESTS_REQUIRE_H
#define TESTS_REQUIRE_H

#include <check.h>

/* ck_assert() tells the parent process of every success, which is too slow for those. */
#define require(condition) ((condition) ? (void)0 : ck_abort_msg("%s", #condition))

#endif
