/* What the unit tests share. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include "core/macros.h"

#include <mazeclue/mazeclue.h>

#include <check.h>

/* Each test program defines this, and adds its tests. */
void add_tests(TCase *tests);

/* Runs a test once for each row of a table, with the row's index in `_i`. */
#define add_table_test(tests, test, table) tcase_add_loop_test(tests, test, 0, (int)COUNT_OF(table))

#define assert_status(call, wanted)                                                                \
    ck_assert_pstr_eq(mzc_status_name(call), mzc_status_name(wanted))
#define assert_ok(call) assert_status(call, MZC_OK)

/* Asserts that every status in an array is MZC_ERR_ARGUMENT. */
#define assert_all_refused(statuses) assert_refused(statuses, COUNT_OF(statuses))
void assert_refused(const mzc_status *statuses, size_t count);

/* Compares line by line, because Check cannot show a long text. */
void assert_same_text(const char *got, const char *wanted);

/* Compares a report with a list such as "no-exit@3:1 padded-row@5:8". */
void assert_diagnostics(const mzc_report *report, const char *wanted);

/* Asserts that the message of a diagnostic holds `part`. */
void assert_message_has(const mzc_report *report, size_t index, const char *part);

/* A file under tests/data, followed by a NUL, for mzc_string_free(). `length` may be NULL. */
char *read_test_data(const char *name, size_t *length);

#endif
