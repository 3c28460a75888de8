#include "clue_game/position.h"

static void begin_turn(const mzc_clue_setup *setup, struct position *position, int seat)
{
    position->turn = seat;
    position->phase = setup->board ? MZC_CLUE_PHASE_TURN : MZC_CLUE_PHASE_SUGGEST;
}

struct position mzi_first_position(const mzc_clue_setup *setup)
{
    struct position position = {.round = 1, .forfeiter = MZC_CLUE_NONE, .winner = MZC_CLUE_NONE};
    for (int token = 0; setup->board && token < MZC_CLUE_PLAYERS; token++)
        position.state.places[token].cell = setup->board->starts[token];
    begin_turn(setup, &position, 0);
    return position;
}

static int next_seat_in(const mzc_clue_setup *setup, const struct position *position, int seat)
{
    do
        seat = seat_after(setup, seat);
    while (position->out[seat]);
    return seat;
}

static void end_game(struct position *position, int winner)
{
    position->phase = MZC_CLUE_PHASE_OVER;
    position->winner = winner;
}

static void end_turn(const mzc_clue_setup *setup, struct position *position)
{
    int next = next_seat_in(setup, position, position->turn);
    bool ends_round = next < position->turn;
    if (ends_round && position->round == setup->rounds) {
        end_game(position, MZC_CLUE_NONE);
        return;
    }
    position->round += ends_round;
    begin_turn(setup, position, next);
}

mzc_clue_place mzi_place_when_out(const mzc_clue_setup *setup, mzc_clue_place place)
{
    char room = mzc_clue_board_room_at(setup->board, place.cell);
    return room && !place.room ? (mzc_clue_place){.room = room, .flag = 'V'} : place;
}

static void put_out(const mzc_clue_setup *setup, struct position *position, int seat)
{
    position->out[seat] = true;
    mzc_clue_place *place = &position->state.places[setup->tokens[seat]];
    *place = mzi_place_when_out(setup, *place);
    int next = next_seat_in(setup, position, seat);
    if (next_seat_in(setup, position, next) == next)
        end_game(position, next);
    else if (seat == position->turn)
        end_turn(setup, position);
    else
        position->forfeiter = seat;
}

static void suggest(const mzc_clue_setup *setup, struct position *position, mzc_clue_cards cards)
{
    mzc_clue_place *suspect = &position->state.places[first_card(cards)];
    char room = room_among(setup, cards);
    if (setup->board && suspect->room != room)
        *suspect = (mzc_clue_place){.room = room, .flag = 'S'};
    position->suggestion = cards;
    position->forfeiter = MZC_CLUE_NONE;
    position->phase = MZC_CLUE_PHASE_SHOW;
}

void mzi_advance(const mzc_clue_setup *setup, struct position *position,
                 const mzc_clue_event *event)
{
    mzc_clue_place *mover = &position->state.places[setup->tokens[position->turn]];
    switch (event->kind) {
    case MZC_CLUE_ROLL:
        position->roll = event->roll;
        position->phase = MZC_CLUE_PHASE_MOVE;
        break;
    case MZC_CLUE_MOVE:
    case MZC_CLUE_PASSAGE: {
        bool enters_room = event->place.room && event->place.room != mover->room;
        position->phase = enters_room ? MZC_CLUE_PHASE_SUGGEST : MZC_CLUE_PHASE_END;
        *mover = event->place;
        break;
    }
    case MZC_CLUE_STAY:
        mover->flag = 'V';
        position->phase = MZC_CLUE_PHASE_SUGGEST;
        break;
    case MZC_CLUE_SUGGEST:
        suggest(setup, position, event->cards);
        break;
    case MZC_CLUE_PASS:
    case MZC_CLUE_SHOW:
        position->phase = MZC_CLUE_PHASE_END;
        break;
    case MZC_CLUE_ACCUSE:
        if (event->right)
            end_game(position, event->seat);
        else
            put_out(setup, position, event->seat);
        break;
    case MZC_CLUE_END:
        end_turn(setup, position);
        break;
    case MZC_CLUE_FORFEIT:
        position->forfeited[event->seat] = true;
        put_out(setup, position, event->seat);
        break;
    case MZC_CLUE_OVER:
        position->closed = true;
        break;
    }
}
