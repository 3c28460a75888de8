#include "common/printout.h"

#include "common/cli.h"

void printout_begin(struct printout *printout)
{
    printout->stream = open_memstream(&printout->text, &printout->length);
    cli_must(printout->stream ? MZC_OK : MZC_ERR_MEMORY);
}

char *printout_end(struct printout *printout)
{
    cli_must(fclose(printout->stream) == 0 && printout->text ? MZC_OK : MZC_ERR_MEMORY);
    return printout->text;
}
