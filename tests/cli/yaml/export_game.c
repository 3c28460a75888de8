/* No program exports a game, so this does: before and after two steps east, in the maze on standard
 * input and in the user's locale. */
#include <mazeclue/export.h>

#include <locale.h>
#include <stdlib.h>

static void must(mzc_status status)
{
    if (status != MZC_OK)
        exit(EXIT_FAILURE);
}

static void print_game(const mzc_maze_game *game, unsigned flags)
{
    char *text;
    must(mzc_maze_game_export_yaml(game, flags, &text));
    fputs(text, stdout);
    mzc_string_free(text);
}

int main(void)
{
    setlocale(LC_ALL, "");
    fputs(localeconv()->decimal_point, stderr);
    mzc_maze *maze;
    mzc_maze_game *game;
    must(mzc_maze_read(stdin, 0, NULL, &maze));
    must(mzc_maze_game_new(maze, UINT64_MAX, &game));
    print_game(game, 0);
    must(mzc_maze_game_step(game, MZC_EAST, NULL));
    must(mzc_maze_game_step(game, MZC_EAST, NULL));
    must(mzc_maze_game_add_time(game, UINT64_C(2000000000000000000), 1));
    print_game(game, MZC_MAZE_SHOW_WARPS);
    mzc_maze_game_free(game);
    mzc_maze_free(maze);
    return EXIT_SUCCESS;
}
