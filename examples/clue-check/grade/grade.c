#include "clue-check/commands.h"

#include "common/cli.h"

int run_grade(const struct request *request)
{
    (void)request;
    cli_usage_error("grade is not built yet");
}
