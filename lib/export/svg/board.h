/* The picture of a Clue board, on which that of a move is drawn. */
#ifndef MZI_SVG_BOARD_H
#define MZI_SVG_BOARD_H

#include "export/svg/room.h"

#define MARK_SHAPES                                                                                \
    "<path d=\"M-19-19h38v38h-38z\" fill=\"" MARK_FILL "\"/><circle r=\"6\" fill=\"" MARK_INK "\"" \
    "/>"

enum { TOKEN_SHAPES_SIZE = 320, TOKEN_WORDS_SIZE = 24 };

struct token {
    mzc_clue_place place;
    struct symbol symbol;
    char id[TOKEN_WORDS_SIZE], caption[TOKEN_WORDS_SIZE], shapes[TOKEN_SHAPES_SIZE];
};

struct scene {
    const mzc_clue_board *board;
    struct token tokens[MAX_TOKENS];
    size_t token_count; /* This is 0 for a board without a state. */
    const mzc_clue_place *marks;
    size_t mark_count;
    const struct symbol *mark_symbol;
};

/* Adds a player's token where `state` has it, in pale colours if it is there only after a move. */
void mzi_svg_add_token(struct scene *scene, const mzc_clue_state *state, int player, bool after);

/* Whether each mark is a room, corridor cell or start square of the board. */
bool mzi_svg_marks_are_on_board(const struct scene *scene);

struct page mzi_svg_board_page(const struct scene *scene);

/* The first draws everything but the tokens on cells, so that a walk can be drawn under them. */
void mzi_svg_draw_board(struct buffer *svg, const struct scene *scene);
void mzi_svg_draw_tokens(struct buffer *svg, const struct scene *scene);

#endif
