/* No program exports a game of Clue, so this does: the record on standard input. */
#include <mazeclue/export.h>

#include <stdlib.h>

int main(void)
{
    mzc_clue_game *game;
    char *text = NULL;
    bool good = mzc_clue_game_read(stdin, 0, NULL, &game) == MZC_OK &&
                mzc_clue_game_export_yaml(game, &text) == MZC_OK && fputs(text, stdout) != EOF;
    mzc_string_free(text);
    mzc_clue_game_free(game);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
