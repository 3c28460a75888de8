#include "notebook/count/hands.h"

enum { MOST_STATES = 1 << 19 };

/* A state's value remembers what it became under the clause that was last applied to it. */
enum { LAST_CLAUSE = 2, LAST_RESULT, STATE_WORDS };

struct clause {
    uint32_t name; /* differs from that of every other clause of these automata */
    mzc_clue_cards cards;
    int answer; /* that one of the cards must get */
};

static uint32_t state_of(struct automata *automata, uint32_t if_lacks, uint32_t if_has)
{
    return mzi_intern(&automata->states, (const uint32_t[]){if_lacks, if_has});
}

void mzi_automata_begin(struct automata *automata, const struct knowledge *knowledge)
{
    *automata =
        (struct automata){cards_in_play(&knowledge->setup),
                          {.key_words = 2, .value_words = STATE_WORDS - 2, .most = MOST_STATES}};
    for (int holder = 0; holder < HOLDERS; holder++)
        automata->undecided &= ~knowledge->holders[holder].has;
    state_of(automata, REJECT, REJECT);         /* is REJECT itself */
    state_of(automata, UINT32_MAX, UINT32_MAX); /* is ACCEPT, which has no next state */
}

/* Reads the undecided cards of `group`, and goes on to `then` if the holder has `size` of them. */
static uint32_t count_group(struct automata *automata, const struct holder *holder,
                            mzc_clue_cards group, int size, uint32_t then)
{
    int missing = size - count_cards(holder->has & group);
    uint32_t by_need[MZC_CLUE_MAX_CARDS + 1] = {then};
    for (int card = MZC_CLUE_MAX_CARDS - 1; card >= 0; card--) {
        if (!(automata->undecided & group & MZC_CLUE_CARD(card)))
            continue;
        bool may_have = holder->may_have & MZC_CLUE_CARD(card);
        for (int need = missing; need >= 0; need--)
            by_need[need] =
                state_of(automata, by_need[need], need && may_have ? by_need[need - 1] : REJECT);
    }
    return by_need[missing];
}

/* What `state`, which has the cards `ahead` still to read, becomes if the clause is not met yet. */
static uint32_t apply(struct automata *automata, uint32_t state, mzc_clue_cards ahead,
                      const struct clause *clause)
{
    if (state == REJECT || !(clause->cards & ahead) || automata->states.status != MZC_OK)
        return REJECT;
    const uint32_t *record = interned(&automata->states, state);
    if (record[LAST_CLAUSE] == clause->name)
        return record[LAST_RESULT];

    uint32_t next[] = {record[IF_LACKS], record[IF_HAS]};
    mzc_clue_cards card = only_first(ahead);
    for (int answer = IF_LACKS; answer <= IF_HAS; answer++)
        if (!(clause->cards & card) || answer != clause->answer)
            next[answer] = apply(automata, next[answer], ahead & ~card, clause);
    uint32_t result = state_of(automata, next[IF_LACKS], next[IF_HAS]);
    interned(&automata->states, state)[LAST_CLAUSE] = clause->name;
    interned(&automata->states, state)[LAST_RESULT] = result;
    return result;
}

uint32_t mzi_automaton_build(struct automata *automata, const struct knowledge *knowledge,
                             int holder)
{
    const struct holder *known = &knowledge->holders[holder];
    uint32_t state = ACCEPT;
    if (holder == ENVELOPE)
        for (int category = CATEGORIES - 1; category >= 0; category--)
            state = count_group(automata, known, knowledge->setup.categories[category], 1, state);
    else
        state = count_group(automata, known, UINT32_MAX, known->size, state);

    mzc_clue_cards meets = holder == ENVELOPE ? ~known->may_have : known->has;
    for (size_t i = 0; i < known->clause_count; i++) {
        struct clause clause = {(uint32_t)holder * MOST_TRIPLES + (uint32_t)i + 1,
                                known->clauses[i], holder == ENVELOPE ? IF_LACKS : IF_HAS};
        if (!(clause.cards & meets))
            state = apply(automata, state, automata->undecided, &clause);
    }
    return state;
}
