#include "support/support.h"

#include "core/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SHOWN_BYTES = 500 };

void assert_refused(const mzc_status *statuses, size_t count)
{
    for (size_t i = 0; i < count; i++)
        ck_assert_msg(statuses[i] == MZC_ERR_ARGUMENT, "call %zu gave %s", i,
                      mzc_status_name(statuses[i]));
}

static int shown(size_t length)
{
    return length < SHOWN_BYTES ? (int)length : SHOWN_BYTES;
}

void assert_same_text(const char *got, const char *wanted)
{
    ck_assert_ptr_nonnull(got);
    for (int line = 1;; line++) {
        size_t got_length = strcspn(got, "\n"), wanted_length = strcspn(wanted, "\n");
        if (got_length != wanted_length || memcmp(got, wanted, got_length + 1) != 0)
            ck_abort_msg("line %d is \"%.*s\", not \"%.*s\"", line, shown(got_length + 1), got,
                         shown(wanted_length + 1), wanted);
        if (got[got_length] == '\0')
            return;
        got += got_length + 1;
        wanted += wanted_length + 1;
    }
}

void assert_diagnostics(const mzc_report *report, const char *wanted)
{
    struct buffer list = {0};
    for (size_t i = 0; i < mzc_report_count(report); i++) {
        const mzc_diagnostic *diagnostic = mzc_report_get(report, i);
        mzi_buffer_printf(&list, "%s%s@%zu:%zu", i ? " " : "",
                          mzc_code_name(mzc_diagnostic_code(diagnostic)),
                          mzc_diagnostic_line(diagnostic), mzc_diagnostic_column(diagnostic));
    }
    char *got;
    assert_ok(mzi_buffer_finish(&list, &got));
    assert_same_text(got, wanted);
    mzc_string_free(got);
}

void assert_message_has(const mzc_report *report, size_t index, const char *part)
{
    const char *message = mzc_diagnostic_message(mzc_report_get(report, index));
    ck_assert_msg(message && strstr(message, part), "\"%s\" lacks \"%s\"",
                  message ? message : "(no such diagnostic)", part);
}

char *read_test_data(const char *name, size_t *length)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", TEST_DATA, name);
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file, "cannot open %s", name);

    struct buffer bytes = {0};
    char chunk[BUFSIZ];
    for (size_t got; (got = fread(chunk, 1, sizeof chunk, file)) > 0;)
        mzi_buffer_add(&bytes, chunk, got);
    fclose(file);
    if (length)
        *length = bytes.length;
    char *text;
    assert_ok(mzi_buffer_finish(&bytes, &text));
    return text;
}
