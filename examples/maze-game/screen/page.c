#include "page.h"

#include "common/screen/printout.h"
#include "draw.h"
#include "maze-game/commands.h"

#include <stdlib.h>

enum { PAGE_WIDTH = 34 };

static void write_help(struct frame *frame, const void *unused)
{
    (void)unused;
    struct printout printout;
    printout_begin(&printout);
    commands_print_keys(printout.stream);
    fputs("\nThe arrows move you too.\nEither case will do.\n", printout.stream);
    char *help = printout_end(&printout);
    frame_write(frame, help);
    free(help);
}

static void write_legend(struct frame *frame, const void *context)
{
    const struct palette *palette = context;
    struct frame meanings = *frame;
    meanings.left += palette->cell_width + 2;
    meanings.width -= palette->cell_width + 2;
    for (size_t i = 0; i < palette->count; i++) {
        if (frame_shows_next_row(&meanings))
            draw_cell(meanings.top + meanings.row, frame->left, &palette->styles[i]);
        frame_write(&meanings, palette->styles[i].meaning);
    }
    frame->row = meanings.row;
}

struct pager page_of_help(void)
{
    return (struct pager){"Help", PAGE_WIDTH, .write = write_help};
}

struct pager page_of_legend(const struct palette *palette)
{
    return (struct pager){"Legend", PAGE_WIDTH, write_legend, .context = palette};
}
