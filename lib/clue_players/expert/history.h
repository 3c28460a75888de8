/* The suggestions of a game so far, laid out for judging them against thousands of deals. */
#ifndef MZI_CLUE_PLAYERS_EXPERT_HISTORY_H
#define MZI_CLUE_PLAYERS_EXPERT_HISTORY_H

#include "clue_game/view.h"

/* Only the first suggestions are read, which bounds the work. By then the facts say enough. */
enum { MOST_READ = 72 };

/* A suggestion with its answer. */
struct exchange {
    int seat, shower;
    mzc_clue_cards cards;
    mzc_clue_cards shown;        /* if we saw it */
    mzc_clue_cards named_later;  /* all that the same seat has named since */
    bool did_not_accuse;         /* whether the seat then ended its turn without accusing */
    mzc_clue_cards lacks[SEATS]; /* the cards that each seat had failed to show before it */
};

struct history {
    const mzc_clue_setup *setup;
    int count;
    /* The entry after the last has only `lacks`, as they are now. */
    struct exchange exchanges[MOST_READ + 1];
};

/* The cards that a suggester is free to choose. On a board, the dice have much say in the room. */
static inline mzc_clue_cards chosen_freely(const mzc_clue_setup *setup)
{
    return whole_deck(&setup->deck) & ~(setup->board ? room_cards(setup) : 0);
}

void mzi_read_history(const mzc_clue_view *view, struct history *out);

#endif
