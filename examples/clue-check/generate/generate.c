#include "clue-check/commands.h"

#include "common/cli.h"

int run_generate(const struct request *request)
{
    (void)request;
    cli_usage_error("generate is not built yet");
}
