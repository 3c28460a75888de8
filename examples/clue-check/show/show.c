#include "clue-check/commands.h"

#include "common/cli.h"

int run_show(const struct request *request)
{
    (void)request;
    cli_usage_error("show is not built yet");
}
