#include "draw.h"

#include "common/cli.h"
#include "common/terminal.h"

#include <curses.h>
#include <string.h>

void text_begin(struct text *text)
{
    text->stream = open_memstream(&text->string, &text->length);
    cli_must(text->stream ? MZC_OK : MZC_ERR_MEMORY);
}

char *text_end(struct text *text)
{
    cli_must(fclose(text->stream) == 0 && text->string ? MZC_OK : MZC_ERR_MEMORY);
    return text->string;
}

bool frame_shows_next_row(const struct frame *frame)
{
    return frame->row >= 0 && frame->row < frame->height;
}

/* How many bytes of `text` go in a row. No glyph has more columns than bytes, so they will fit. */
static size_t row_length(const char *text, int room)
{
    size_t line = strcspn(text, "\n"), most = room > 0 ? (size_t)room : 1;
    if (line <= most)
        return line;
    for (size_t length = most; length > 0; length--)
        if (text[length] == ' ')
            return length;
    return most;
}

void draw_text(struct frame *frame, const char *text)
{
    bool centred = frame->margin == FRAME_CENTRED;
    for (; *text; frame->row++) {
        size_t length = row_length(text, centred ? COLS : COLS - frame->margin);
        int col = centred ? (COLS - terminal_width(text, length)) / 2 : frame->margin;
        if (frame_shows_next_row(frame))
            mvaddnstr(frame->top + frame->row, col, text, (int)length);
        text += length;
        text += *text == '\n' ? 1 : strspn(text, " ");
    }
}

int draw_text_height(const char *text)
{
    struct frame nowhere = {.margin = FRAME_CENTRED};
    draw_text(&nowhere, text);
    return nowhere.row;
}

void draw_bar(int row, const char *left, const char *right)
{
    int left_end = 1 + (int)strlen(left), right_start = COLS - 1 - (int)strlen(right);
    mvhline(row, 0, ' ' | A_REVERSE, COLS);
    attrset(A_REVERSE);
    mvaddnstr(row, 1, left, COLS - 1);
    if (right_start > left_end)
        mvaddstr(row, right_start, right);
    attrset(A_NORMAL);
}

/* A wall of X or # is easier on the eye as a solid block. Any other is the designer's artwork. */
static bool is_solid(const struct brush *brush)
{
    return brush->tile == MZC_TILE_WALL && strchr("X#", brush->glyph[0]);
}

/* Each tile has its own pair. It is 0, the terminal's own colours, where colour is off. */
static short colour_pair(const struct brush *brush)
{
    enum { TERMINALS_OWN = -1 };
    short pair = (short)(brush->tile + 1);
    short ink = (short)(brush->hue == HUE_DEFAULT ? TERMINALS_OWN : (int)brush->hue);
    short paper = (short)(is_solid(brush) ? ink : TERMINALS_OWN);
    return (short)(pair < COLOR_PAIRS && init_pair(pair, ink, paper) == OK ? pair : 0);
}

void draw_cell(int row, int col, const struct brush *brush)
{
    static const attr_t weights[] = {
        [WEIGHT_NORMAL] = A_NORMAL, [WEIGHT_BOLD] = A_BOLD, [WEIGHT_DIM] = A_DIM};
    attr_set(weights[brush->weight], colour_pair(brush), NULL);
    mvaddstr(row, col, brush->cell);
    attrset(A_NORMAL);
}
