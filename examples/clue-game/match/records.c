#include "records.h"

#include "common/cli.h"
#include "common/system.h"

#include <errno.h>
#include <limits.h>
#include <unistd.h>

static bool path_fits(int length)
{
    if (length >= PATH_MAX)
        errno = ENAMETOOLONG;
    return length < PATH_MAX;
}

bool records_make_folder(const char *folder)
{
    char path[PATH_MAX];
    return path_fits(snprintf(path, sizeof path, "%s/", folder)) &&
           system_make_folders(path, 0777) && access(path, W_OK | X_OK) == 0;
}

static bool write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "we"); /* A bot that another job starts must not inherit it. */
    if (!file)
        return false;
    int error = fputs(text, file) == EOF ? errno : 0;
    if (fclose(file) != 0)
        error = errno;
    if (error)
        unlink(path);
    errno = error;
    return !error;
}

bool records_write(const char *folder, uint64_t number, const mzc_clue_game *game)
{
    char path[PATH_MAX], *text;
    cli_must(mzc_clue_game_format(game, &text));
    bool written = path_fits(snprintf(path, sizeof path, RECORD_PATH, folder, number)) &&
                   write_file(path, text);
    int error = errno;
    mzc_string_free(text);
    errno = error;
    return written;
}
