#include "doubts.h"

#include "messages.h"
#include "prompt.h"

#include "common/cli.h"
#include "common/terminal.h"

#include <string.h>

/* The library repeats its doubts about the set-up whenever it reads that again, so these are the
 * messages that the user has accepted already. */
static char accepted[LONGEST_LINE];

static bool is_about_set_up(const mzc_diagnostic *diagnostic)
{
    mzc_code code = mzc_diagnostic_code(diagnostic);
    return code == MZC_CODE_GUESSED_HANDS || code == MZC_CODE_JOINED_NAMES;
}

static bool is_accepted(const mzc_diagnostic *diagnostic)
{
    return is_about_set_up(diagnostic) && strstr(accepted, mzc_diagnostic_message(diagnostic));
}

static void accept_all(const mzc_report *report)
{
    for (size_t i = 0; i < mzc_report_count(report); i++) {
        const mzc_diagnostic *diagnostic = mzc_report_get(report, i);
        size_t used = strlen(accepted);
        if (is_about_set_up(diagnostic) && !is_accepted(diagnostic))
            snprintf(accepted + used, sizeof accepted - used, "%s\n",
                     mzc_diagnostic_message(diagnostic));
    }
}

bool doubts_settle(mzc_report *report, mzc_status status)
{
    bool is_doubtful = false;
    for (size_t i = 0; i < mzc_report_count(report); i++) {
        const mzc_diagnostic *diagnostic = mzc_report_get(report, i);
        if (is_accepted(diagnostic))
            continue;
        messages_print_one(diagnostic);
        is_doubtful |= is_about_set_up(diagnostic) ||
                       mzc_diagnostic_code(diagnostic) == MZC_CODE_DOUBTFUL_NAME;
    }
    messages_print_status(status);
    bool keeps = status == MZC_OK && (!is_doubtful || !terminal_is_interactive() ||
                                      prompt_agrees("Is that what you mean? [y/N] "));
    if (keeps)
        accept_all(report);
    mzc_report_free(report);
    return keeps;
}
