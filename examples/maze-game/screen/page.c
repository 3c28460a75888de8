#include "page.h"

#include "draw.h"
#include "maze-game/commands.h"

#include <curses.h>
#include <stdlib.h>

enum { PAGE_WIDTH = 34 };

static int rows_in_view(void)
{
    return LINES > 1 ? LINES - 1 : 1;
}

static void write_help(struct frame *frame)
{
    struct text text;
    text_begin(&text);
    commands_print_keys(text.stream);
    fputs("\nThe arrows move you too.\nEither case will do.\n", text.stream);
    char *help = text_end(&text);
    draw_text(frame, help);
    free(help);
}

static void write_legend(struct frame *frame, const struct palette *palette)
{
    int left = frame->margin;
    frame->margin += palette->cell_width + 2;
    for (size_t i = 0; i < palette->count; i++) {
        if (frame_shows_next_row(frame))
            draw_cell(frame->top + frame->row, left, &palette->brushes[i]);
        draw_text(frame, palette->brushes[i].meaning);
    }
}

/* Returns the row of the frame below the text. */
static int write_page(const struct page *page, const struct palette *palette, struct frame frame)
{
    frame.margin = COLS > PAGE_WIDTH ? (COLS - PAGE_WIDTH) / 2 : 0;
    if (page->kind == PAGE_HELP)
        write_help(&frame);
    else
        write_legend(&frame, palette);
    return frame.row;
}

static bool has_more(const struct page *page)
{
    return page->first_row + rows_in_view() < page->rows;
}

void page_draw(struct page *page, const struct palette *palette)
{
    page->rows = write_page(page, palette, (struct frame){0});
    int spare = rows_in_view() - page->rows;
    if (page->first_row > -spare)
        page->first_row = -spare;
    if (page->first_row < 0)
        page->first_row = 0;
    erase();
    int row = spare > 0 ? spare / 2 : -page->first_row;
    write_page(page, palette, (struct frame){.top = 1, .height = rows_in_view(), .row = row});
    draw_bar(0, page->kind == PAGE_HELP ? "Help" : "Legend",
             has_more(page) ? "Space: more" : "Press a key");
    refresh();
}

bool page_scroll(struct page *page, int key)
{
    if (page->rows <= rows_in_view())
        return false;
    if (key == KEY_UP || key == KEY_DOWN)
        page->first_row += key == KEY_UP ? -1 : 1;
    else if (key == KEY_PPAGE)
        page->first_row -= rows_in_view();
    else if (key == KEY_NPAGE || (key == ' ' && has_more(page)))
        page->first_row += rows_in_view();
    else
        return false;
    return true;
}
