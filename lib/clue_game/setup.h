/* The inside of a set-up. */
#ifndef MZI_CLUE_GAME_SETUP_H
#define MZI_CLUE_GAME_SETUP_H

#include "clue/board/board.h"
#include "core/report.h"
#include "notebook/setup.h"

#include <mazeclue/clue_game.h>

enum {
    SEATS = MZC_CLUE_PLAYERS, /* the most that a game can have */
    FIRST_WEAPON = 6,
    FIRST_ROOM = 12,
    MOST_ROOMS = MZC_CLUE_MAX_CARDS - FIRST_ROOM,
};

struct mzc_clue_setup {
    mzc_clue_board *board; /* a reference, or NULL */
    struct setup deck;     /* the cards, and how many each seat holds */
    int seats, dice, rounds;
    int tokens[SEATS];
    char rooms[MOST_ROOMS + 1]; /* their letters, in deck order */
};

/* Fills in a set-up for 2 to 6 seats, which takes a reference to the board. If no game can be
 * played on that, it returns false with a report about the start of `line`, which may be NULL. */
bool mzi_game_setup_init(mzc_clue_setup *setup, const mzc_clue_board *board, int seats,
                         struct reporter *reporter, const struct line *line);

/* Changes the number of seats to 2 to 6, and their hand sizes with it. */
void mzi_game_setup_set_seats(mzc_clue_setup *setup, int seats);

/* Copies a set-up over another, which may be all zero, and moves the reference to the board. */
void mzi_game_setup_copy(mzc_clue_setup *to, const mzc_clue_setup *from);

static inline bool has_seat(const mzc_clue_setup *setup, int seat)
{
    return seat >= 0 && seat < setup->seats;
}

static inline int seat_after(const mzc_clue_setup *setup, int seat)
{
    return seat + 1 == setup->seats ? 0 : seat + 1;
}

/* What people call a seat: the name of its token. */
static inline const char *seat_name(const mzc_clue_setup *setup, int seat)
{
    return mzc_clue_player_name(setup->tokens[seat]);
}

static inline mzc_clue_cards room_cards(const mzc_clue_setup *setup)
{
    return setup->deck.categories[MZC_CLUE_ROOMS];
}

/* The set of the card of a room that the game has. */
static inline mzc_clue_cards card_of_room(const mzc_clue_setup *setup, char room)
{
    return MZC_CLUE_CARD(FIRST_ROOM + (strchr(setup->rooms, room) - setup->rooms));
}

/* The letter of the first room among cards of which at least one is a room. */
static inline char room_among(const mzc_clue_setup *setup, mzc_clue_cards cards)
{
    return setup->rooms[first_card(cards >> FIRST_ROOM)];
}

#endif
