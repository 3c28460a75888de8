#include "clue_game/chance.h"

#include "clue/move/move.h"

/* The first outputs of a seed's generator are the seeds of the dice. */
static struct dice draw_dice(struct random *random)
{
    struct dice dice;
    for (int seat = 0; seat < SEATS; seat++)
        dice.streams[seat].state = random_next(random);
    return dice;
}

mzc_clue_deal mzi_deal(const mzc_clue_setup *setup, uint64_t seed)
{
    struct random random = {seed};
    draw_dice(&random);
    mzc_clue_deal deal = {0};
    for (int category = 0; category < CATEGORIES; category++)
        deal.envelope |= MZC_CLUE_CARD(draw_card(&random, setup->deck.categories[category]));

    int pile[MZC_CLUE_MAX_CARDS], count = 0;
    FOR_EACH_CARD (card, whole_deck(&setup->deck) & ~deal.envelope)
        pile[count++] = card;
    random_shuffle(&random, pile, count);
    for (int i = 0; i < count; i++)
        deal.hands[i % setup->seats] |= MZC_CLUE_CARD(pile[i]);
    return deal;
}

int mzi_roll(struct random *stream, int dice)
{
    int roll = 0;
    for (int die = 0; die < dice; die++)
        roll += 1 + (int)random_below(stream, DIE_FACES);
    return roll;
}

struct dice mzi_dice_after(const mzc_clue_view *view, uint64_t seed)
{
    struct dice dice = draw_dice(&(struct random){seed});
    for (size_t i = 0; i < view->count; i++)
        if (view->events[i].kind == MZC_CLUE_ROLL)
            mzi_roll(&dice.streams[view->events[i].seat], view->setup.dice);
    return dice;
}
