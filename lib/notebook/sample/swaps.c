/* This is the Metropolis algorithm. A step picks a few cards at random, and hands each to the
 * holder of the next. It is accepted if the deal still fits, though only by chance if it lowers the
 * bias. Any step is as likely as the one that undoes it, which is why in the long run no deal is
 * favoured but by the bias. */
#include "notebook/sample/swaps.h"

#include "core/macros.h"

enum {
    LONGEST_CYCLE = 4,  /* Swaps of two cards alone cannot get from every deal to every other. */
    STEPS_PER_CARD = 2, /* between two samples */
};

struct walk {
    const struct knowledge *knowledge;
    struct drawing *drawing;
    struct sample deal;
    /* The cards whose holder is not known, and who has each in `deal`. */
    int count, cards[MZC_CLUE_MAX_CARDS], holders[MZC_CLUE_MAX_CARDS];
};

/* Some places in a walk's `cards`. Each card goes to the holder of the next, and the last to that
 * of the first. */
struct cycle {
    int length, places[LONGEST_CYCLE], takers[LONGEST_CYCLE];
};

/* Takes a number below `bound` out of random bits, so that one output of the generator serves a
 * whole step. It is not quite even, but no less so for a step than for its undoing. */
static int take_below(uint64_t *bits, int bound)
{
    enum { RANGE = 1 << 12 };
    int number = (int)(*bits % RANGE) * bound / RANGE;
    *bits /= RANGE;
    return number;
}

/* Returns false if two of the cards have the same holder. */
static bool pick_cycle(struct walk *walk, struct cycle *cycle)
{
    static const int lengths[] = {2, 2, 2, 2, 2, 3, 3, LONGEST_CYCLE};
    uint64_t bits = random_next(walk->drawing->random);
    cycle->length = lengths[take_below(&bits, COUNT_OF(lengths))];
    unsigned holders = 0;
    for (int i = 0; i < cycle->length; i++) {
        cycle->places[i] = take_below(&bits, walk->count);
        int holder = walk->holders[cycle->places[i]];
        if (holders >> holder & 1)
            return false;
        holders |= 1U << holder;
        cycle->takers[i == 0 ? cycle->length - 1 : i - 1] = holder;
    }
    return true;
}

static bool fits(const struct knowledge *knowledge, int holder, mzc_clue_cards cards)
{
    return mzi_can_hold(knowledge, holder, cards) &&
           (holder != ENVELOPE || is_triple(&knowledge->setup, cards));
}

static void step(struct walk *walk)
{
    struct cycle cycle;
    if (!pick_cycle(walk, &cycle))
        return;
    mzc_clue_cards hands[LONGEST_CYCLE];
    double old_bias = 1, new_bias = 1;
    for (int i = 0; i < cycle.length; i++) {
        int taker = cycle.takers[i], taken = walk->cards[cycle.places[i]];
        int given = walk->cards[cycle.places[i + 1 == cycle.length ? 0 : i + 1]];
        hands[i] = walk->deal.cards[taker] ^ MZC_CLUE_CARD(taken) ^ MZC_CLUE_CARD(given);
        if (!fits(walk->knowledge, taker, hands[i]))
            return;
        old_bias *= bias_of(walk->drawing, given, taker);
        new_bias *= bias_of(walk->drawing, taken, taker);
    }
    if (new_bias < old_bias && random_fraction(walk->drawing->random) * old_bias >= new_bias)
        return;
    for (int i = 0; i < cycle.length; i++) {
        walk->deal.cards[cycle.takers[i]] = hands[i];
        walk->holders[cycle.places[i]] = cycle.takers[i];
    }
    walk->deal.weight *= old_bias / new_bias;
}

void mzi_draw_by_swaps(const struct knowledge *knowledge, struct sample first, size_t skipped,
                       struct drawing *drawing)
{
    struct walk walk = {knowledge, drawing, .deal = first};
    for (int holder = 0; holder < HOLDERS; holder++) {
        FOR_EACH_CARD (card, first.cards[holder] & ~knowledge->holders[holder].has) {
            walk.cards[walk.count] = card;
            walk.holders[walk.count++] = holder;
        }
    }
    for (size_t made = 0; drawing->count < drawing->wanted; made++) {
        for (int i = 0; i < STEPS_PER_CARD * walk.count; i++)
            step(&walk);
        if (made >= skipped)
            drawing->samples[drawing->count++] = walk.deal;
    }
}
