#include "bundled.h"

#include "fresh_maze.h"

#include "common/ascii.h"
#include "common/cli.h"
#include "common/system.h"
#include "common/terminal.h"

#include <mazeclue/maze.h>

#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SUFFIX ".maze"
#define MAZES_IN_BUILD_TREE "../mazes"

enum { TITLE_WIDTH = 24 };

struct entry {
    char path[PATH_MAX];
    char title[NAME_MAX + 1];
    int rows, cols;
};

struct bundled {
    size_t count;
    struct entry entries[];
};

static int is_maze_file(const struct dirent *file)
{
    const char *suffix = strrchr(file->d_name, '.');
    return file->d_name[0] != '.' && suffix && strcmp(suffix, SUFFIX) == 0;
}

/* The title of "01-first-steps.maze" is "First steps". */
static void make_title(struct entry *entry, const char *name)
{
    size_t digits = strspn(name, "0123456789");
    if (name[digits] == '-')
        name += digits + 1;
    snprintf(entry->title, sizeof entry->title, "%.*s", (int)(strlen(name) - strlen(SUFFIX)), name);
    for (char *dash = entry->title; (dash = strchr(dash, '-'));)
        *dash = ' ';
    entry->title[0] = ascii_upper(entry->title[0]);
}

/* Fills in the entry for a file, or returns false if the file cannot be played. */
static bool describe(struct entry *entry, const char *folder, const char *name)
{
    mzc_maze *maze;
    if (snprintf(entry->path, sizeof entry->path, "%s/%s", folder, name) >= PATH_MAX ||
        mzc_maze_load(entry->path, 0, NULL, &maze) != MZC_OK)
        return false;
    make_title(entry, name);
    entry->rows = mzc_maze_rows(maze);
    entry->cols = mzc_maze_cols(maze);
    mzc_maze_free(maze);
    return true;
}

static struct bundled *read_folder(const char *folder)
{
    struct dirent **files = NULL;
    int found = scandir(folder, &files, is_maze_file, alphasort);
    size_t count = found > 0 ? (size_t)found : 0;
    struct bundled *bundled = calloc(1, sizeof *bundled + count * sizeof(struct entry));
    for (size_t i = 0; i < count; i++) {
        if (bundled && describe(&bundled->entries[bundled->count], folder, files[i]->d_name))
            bundled->count++;
        free(files[i]);
    }
    free(files);
    cli_must(bundled ? MZC_OK : MZC_ERR_MEMORY);
    return bundled;
}

/* Writes the full path of `folder`, which is absolute or relative to the program's own folder, and
 * says whether it exists. */
static bool locate(const char *folder, char path[PATH_MAX])
{
    char base[PATH_MAX] = "";
    if (*folder != '/' && !system_program_folder(base))
        return false;
    return snprintf(path, PATH_MAX, "%s%s", base, folder) < PATH_MAX && access(path, F_OK) == 0;
}

struct bundled *bundled_find(void)
{
    char path[PATH_MAX];
    bool is_near = locate(MAZES_FROM_BIN, path) || locate(MAZES_IN_BUILD_TREE, path);
    return read_folder(is_near ? path : MAZES_INSTALLED);
}

void bundled_free(struct bundled *bundled)
{
    free(bundled);
}

static void print_entry(FILE *stream, size_t number, const char *title, int rows, int cols)
{
    int width = terminal_string_width(title);
    fprintf(stream, "%3zu  ", number);
    terminal_put_safely(stream, title);
    fprintf(stream, "%*s %2d x %d\n", width < TITLE_WIDTH ? TITLE_WIDTH - width : 0, "", rows,
            cols);
}

void bundled_print(FILE *stream, const struct bundled *bundled)
{
    if (bundled->count == 0)
        fputs("The bundled mazes were not found, but you can play a file of your own.\n", stream);
    fputs("\nMazes, from easy to hard (rows x columns):\n", stream);
    for (size_t i = 0; i < bundled->count; i++) {
        const struct entry *entry = &bundled->entries[i];
        print_entry(stream, i + 1, entry->title, entry->rows, entry->cols);
    }
    print_entry(stream, bundled_fresh_number(bundled), "A freshly generated maze", FRESH_MAZE_ROWS,
                FRESH_MAZE_COLS);
    fputc('\n', stream);
}

size_t bundled_fresh_number(const struct bundled *bundled)
{
    return bundled->count + 1;
}

const char *bundled_path(const struct bundled *bundled, size_t number)
{
    return number >= 1 && number <= bundled->count ? bundled->entries[number - 1].path : NULL;
}
