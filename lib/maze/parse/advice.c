#include "maze/parse/advice.h"

void mzi_take_census(struct rows rows, struct census *out)
{
    *out = (struct census){0};
    for (struct line row; mzi_rows_next(&rows, NULL, &row);) {
        struct cells cells = mzi_rows_cells(&rows, row.text);
        struct span text = mzi_span_trim(cells.text);
        out->tiles |= cells.tiles;
        for (const char *at = text.start; at < text.end; at++)
            if ((unsigned char)*at < ASCII_END)
                out->counts[(unsigned char)*at]++;
        if (!out->corner && !span_is_empty(text))
            out->corner = mzi_utf8_take(&text);
    }
}

static bool is_one_of(uint32_t c, const char *characters)
{
    return c > 0 && c < ASCII_END && strchr(characters, (int)c);
}

/* The tile that designers tend to mean by a character, or NO_TILE. It is never one that the grid
 * has already, since a new glyph for that would make errors of the cells that are right. */
static int customary_tile(const struct census *census, uint32_t c)
{
    size_t count = c < ASCII_END ? census->counts[c] : 0;
    bool is_drawing = c >= 0x2500 && c <= 0x259F; /* box drawing and blocks */
    bool is_border = c == census->corner && count > 2;
    const struct {
        int tile;
        bool fits;
    } customs[] = {
        {MZC_TILE_WALL, is_drawing || is_one_of(c, "#%+-|=") || (is_border && is_one_of(c, "*@B"))},
        {MZC_TILE_FLOOR, is_one_of(c, "._")},
        {MZC_TILE_START1,
         is_one_of(c, "@Aa") && count == 1 && !(census->tiles & TILE_BIT(MZC_TILE_START2))},
        {MZC_TILE_EXIT, is_one_of(c, ">FfG") || (is_one_of(c, "*Bb") && count == 1)},
        {MZC_TILE_GOLD, is_one_of(c, "$*")},
    };
    for (size_t i = 0; i < COUNT_OF(customs); i++)
        if (customs[i].fits && !(census->tiles & TILE_BIT(customs[i].tile)))
            return customs[i].tile;
    return NO_TILE;
}

static struct phrase advise_on_tile(const struct options *options, int tile, uint32_t c)
{
    if (options->old_format || (options->glyphs.set & TILE_BIT(tile)))
        return mzi_phrase("did you mean '%s', the glyph of %s?", options->glyphs.text[tile],
                          mzi_tile_tag(tile));
    char glyph[UTF8_MAX + 1] = "";
    mzi_utf8_encode(c, glyph);
    return mzi_phrase("did you mean to set %s = '%s'?", mzi_tile_tag(tile), glyph);
}

/* Mazes of 0 and 1 are written both ways round, so only a tag that is set can settle it. */
static struct phrase advise_on_digit(const struct options *options, uint32_t c)
{
    int other = mzi_glyphs_find(&options->glyphs, c == '0' ? '1' : '0');
    if (other == MZC_TILE_WALL || other == MZC_TILE_FLOOR)
        return advise_on_tile(options, other == MZC_TILE_WALL ? MZC_TILE_FLOOR : MZC_TILE_WALL, c);
    return mzi_phrase("set WALL or FLOOR to '%c', whichever it stands for", (char)c);
}

const char *mzi_place_of_options(const struct options *options)
{
    return options->old_format ? "the old format has no options" : "options go before CharMaze";
}

struct phrase mzi_advise_on_char(const struct options *options, const struct census *census,
                                 struct span row, uint32_t c)
{
    if (mzi_option_tag(row))
        return mzi_phrase("this line is read as a row: %s", mzi_place_of_options(options));

    const struct glyphs *glyphs = &options->glyphs;
    for (int tile = 0; tile < MAP_TILES; tile++)
        if (c == mzi_default_glyph(tile))
            return mzi_phrase("%s is set to '%s', so use that", mzi_tile_tag(tile),
                              glyphs->text[tile]);

    int tile = customary_tile(census, c);
    if (tile != NO_TILE)
        return advise_on_tile(options, tile, c);
    if (is_one_of(c, "01") && !options->old_format && census->counts[c] > 1)
        return advise_on_digit(options, c);

    bool is_ascii_letter = c < ASCII_END && is_letter((char)c);
    tile = is_ascii_letter ? mzi_glyphs_find(glyphs, c ^ ('a' - 'A')) : NO_TILE;
    if (tile != NO_TILE)
        return mzi_phrase("did you mean '%s'?", glyphs->text[tile]);
    if (c == glyphs->of[MZC_TILE_PLAYER] || c == glyphs->of[MZC_TILE_TRAIL])
        return mzi_phrase("PLAYER and TRAIL are only for display, so replace it");
    return mzi_phrase("replace it, for example with the wall '%s' or the floor '%s'",
                      glyphs->text[MZC_TILE_WALL], glyphs->text[MZC_TILE_FLOOR]);
}
