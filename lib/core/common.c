/* The version, and the names of statuses and directions. */
#include "core/macros.h"

#include <mazeclue/common.h>

const char *mzc_version(void)
{
    return MZC_VERSION_STRING;
}

const char *mzc_status_name(mzc_status status)
{
    static const char *const names[] = {
        [MZC_OK] = "ok",
        [MZC_ERR_ARGUMENT] = "bad-argument",
        [MZC_ERR_MEMORY] = "out-of-memory",
        [MZC_ERR_IO] = "io-failure",
        [MZC_ERR_INPUT] = "bad-input",
        [MZC_ERR_LIMIT] = "over-limit",
        [MZC_ERR_UNSUPPORTED] = "unsupported",
        [MZC_ERR_STATE] = "wrong-state",
    };
    return NAME_IN(names, status);
}

const char *mzc_direction_name(mzc_direction direction)
{
    static const char *const names[] = {"north", "east", "south", "west"};
    return NAME_IN(names, direction);
}
