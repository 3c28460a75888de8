#include "maze/parse/extent.h"

static bool has_only_glyphs(struct span text, const struct glyphs *glyphs)
{
    while (!span_is_empty(text))
        if (mzi_glyphs_find(glyphs, mzi_utf8_take(&text)) == NO_TILE)
            return false;
    return true;
}

struct extent mzi_grid_extent(struct lines lines, const struct glyphs *glyphs)
{
    struct extent all = {0}, grid = {0};
    size_t first_width = 0;
    bool begins_with_glyphs = false;
    for (struct line line; mzi_lines_next(&lines, &line);) {
        struct span text = mzi_span_trim(line.text);
        if (span_is_empty(text))
            continue;
        size_t width = mzi_utf8_count((struct span){line.text.start, text.end});
        if (all.rows++ == 0) {
            all.first_line = line.number;
            first_width = width;
            begins_with_glyphs = has_only_glyphs(text, glyphs);
        }
        all.cols = width > all.cols ? width : all.cols;
        if (width == first_width || has_only_glyphs(text, glyphs))
            grid = all;
    }
    /* A first line of other characters may be a title, unless the rows go on to the end. */
    bool is_sure = begins_with_glyphs || (grid.rows == all.rows && grid.rows > 1);
    return is_sure ? grid : (struct extent){0};
}
