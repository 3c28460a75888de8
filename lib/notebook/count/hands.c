#include "notebook/count/hands.h"

enum { MOST_STATES = 1 << 19 };

/* Each state caches what it became under the clause that was last applied to it. */
enum { CACHED_CLAUSE = 2, CACHED_RESULT, STATE_WORDS };

struct clause {
    uint32_t id; /* unique among all the clauses of these diagrams */
    mzc_clue_cards cards;
    int answer; /* the answer that at least one of the cards must get */
};

static uint32_t state_of(struct diagrams *diagrams, uint32_t if_lacks, uint32_t if_has)
{
    return mzi_intern(&diagrams->states, (const uint32_t[]){if_lacks, if_has});
}

void mzi_diagrams_begin(struct diagrams *diagrams, const struct knowledge *knowledge)
{
    *diagrams =
        (struct diagrams){cards_in_play(&knowledge->setup),
                          {.key_words = 2, .value_words = STATE_WORDS - 2, .most = MOST_STATES},
                          0};
    for (int holder = 0; holder < HOLDERS; holder++)
        diagrams->undecided &= ~knowledge->holders[holder].has;
    state_of(diagrams, REJECT, REJECT);         /* The first state is number 0, REJECT. */
    state_of(diagrams, UINT32_MAX, UINT32_MAX); /* The second is ACCEPT, where reading ends. */
}

/* Returns a state that asks about the undecided cards of `group`, and goes on to `then` only if the
 * holder has just `size` cards of the group. */
static uint32_t require_size(struct diagrams *diagrams, const struct holder *holder,
                             mzc_clue_cards group, int size, uint32_t then)
{
    int missing = size - count_cards(holder->has & group);
    uint32_t by_need[MZC_CLUE_MAX_CARDS + 1] = {then};
    for (int card = MZC_CLUE_MAX_CARDS - 1; card >= 0; card--) {
        if (!(diagrams->undecided & group & MZC_CLUE_CARD(card)))
            continue;
        bool may_have = holder->may_have & MZC_CLUE_CARD(card);
        for (int need = missing; need >= 0; need--)
            by_need[need] =
                state_of(diagrams, by_need[need], need && may_have ? by_need[need - 1] : REJECT);
    }
    return by_need[missing];
}

/* Returns a state that accepts what `state` does, but only if the clause is met too. `ahead` are
 * the cards that `state` has still to ask about. */
static uint32_t require_clause(struct diagrams *diagrams, uint32_t state, mzc_clue_cards ahead,
                               const struct clause *clause)
{
    if (state == REJECT || !(clause->cards & ahead) || diagrams->states.status != MZC_OK)
        return REJECT;
    const uint32_t *record = interned(&diagrams->states, state);
    if (record[CACHED_CLAUSE] == clause->id)
        return record[CACHED_RESULT];

    uint32_t next[] = {record[IF_LACKS], record[IF_HAS]};
    mzc_clue_cards card = only_first(ahead);
    for (int answer = IF_LACKS; answer <= IF_HAS; answer++)
        if (!(clause->cards & card) || answer != clause->answer)
            next[answer] = require_clause(diagrams, next[answer], ahead & ~card, clause);
    uint32_t result = state_of(diagrams, next[IF_LACKS], next[IF_HAS]);
    interned(&diagrams->states, state)[CACHED_CLAUSE] = clause->id;
    interned(&diagrams->states, state)[CACHED_RESULT] = result;
    return result;
}

uint32_t mzi_diagram_build(struct diagrams *diagrams, const struct knowledge *knowledge, int holder)
{
    const struct holder *known = &knowledge->holders[holder];
    uint32_t state = ACCEPT;
    if (holder == ENVELOPE)
        for (int category = CATEGORIES - 1; category >= 0; category--)
            state = require_size(diagrams, known, knowledge->setup.categories[category], 1, state);
    else
        state = require_size(diagrams, known, UINT32_MAX, known->size, state);

    mzc_clue_cards meets = holder == ENVELOPE ? ~known->may_have : known->has;
    for (size_t i = 0; i < known->clause_count; i++) {
        struct clause clause = {++diagrams->clauses, known->clauses[i],
                                holder == ENVELOPE ? IF_LACKS : IF_HAS};
        if (!(clause.cards & meets))
            state = require_clause(diagrams, state, diagrams->undecided, &clause);
    }
    return state;
}
