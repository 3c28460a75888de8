/* Writes a maze as a clean file. */
#include "core/buffer.h"
#include "maze/maze.h"

/* An old-format maze can have more rows than the current format allows. */
static bool needs_old_format(const mzc_maze *maze)
{
    return maze->old_format && maze->rows > STANDARD_ROWS && maze->rows <= OLD_FORMAT_ROWS;
}

static bool is_written(const struct glyphs *glyphs, int tile)
{
    return (glyphs->set & TILE_BIT(tile)) &&
           (tile != MZC_TILE_PLAYER || mzi_glyphs_player_lookalike(glyphs) == NO_TILE);
}

void mzi_maze_number_lines(mzc_maze *maze)
{
    int before = 3; /* These are ROWS, COLS and CharMaze. */
    for (int tile = 0; tile < TILES; tile++)
        before += is_written(&maze->glyphs, tile);
    for (int row = 0; row < maze->rows; row++)
        maze->lines[row] = before + row + 1;
}

static void add_options(struct buffer *buffer, const mzc_maze *maze)
{
    const struct glyphs *glyphs = &maze->glyphs;
    mzi_buffer_printf(buffer, "ROWS = %d\nCOLS = %d\n", maze->rows, maze->cols);
    for (int tile = 0; tile < TILES; tile++)
        if (is_written(glyphs, tile))
            mzi_buffer_printf(buffer, "%s = '%s'\n", mzi_tile_tag(tile), glyphs->text[tile]);
    mzi_buffer_add_string(buffer, "CharMaze =\n");
}

static void add_grid(struct buffer *buffer, const mzc_maze *maze)
{
    size_t lengths[MAP_TILES], total = (size_t)maze->rows;
    for (int tile = 0; tile < MAP_TILES; tile++) {
        lengths[tile] = strlen(maze->glyphs.text[tile]);
        total += lengths[tile] * maze->counts[tile];
    }
    /* With room to spare, every glyph can be copied at full width and then partly overwritten. */
    char *end = mzi_buffer_reserve(buffer, total + UTF8_MAX);
    if (!end)
        return;
    for (int row = 0; row < maze->rows; row++) {
        const uint8_t *tiles = &maze->tiles[maze_index(maze, row, 0)];
        for (int col = 0; col < maze->cols; col++) {
            memcpy(end, maze->glyphs.text[tiles[col]], UTF8_MAX);
            end += lengths[tiles[col]];
        }
        *end++ = '\n';
    }
    buffer->length += total;
}

mzc_status mzc_maze_format(const mzc_maze *maze, char **out)
{
    CLEAR_RESULT(out, NULL);
    if (!maze || !out)
        return MZC_ERR_ARGUMENT;
    struct buffer buffer = {0};
    if (needs_old_format(maze))
        mzi_buffer_printf(&buffer, "%d %d\n", maze->rows, maze->cols);
    else
        add_options(&buffer, maze);
    add_grid(&buffer, maze);
    return mzi_buffer_finish(&buffer, out);
}
