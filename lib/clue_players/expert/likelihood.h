/* A model of the rivals: how likely their play would be if some deal were the true one. */
#ifndef MZI_CLUE_PLAYERS_EXPERT_LIKELIHOOD_H
#define MZI_CLUE_PLAYERS_EXPERT_LIKELIHOOD_H

#include "clue_players/expert/history.h"
#include "clue_players/expert/tuning.h"

/* A "habit" is a kind of card that a seat may name instead of one of its candidates. A seat has
 * each habit at one of three strengths, which we do not know. */
enum habit {
    REPEATS,       /* the card that it named last, unless it knows that another holds it */
    NAMES_OWN,     /* a card of its own, with three candidates or more in that category */
    NAMES_PAIR,    /* the same with two */
    NAMES_SOLVED,  /* the same with one */
    NAMES_SEEN,    /* a card that it has been shown */
    NAMES_DEDUCED, /* a card that it could have worked out to be in another hand */
    HABITS
};
enum { NEVER, SOMETIMES, EAGERLY, STRENGTHS };

/* Only a persistent seat has the habit REPEATS. Others repeat a card by chance. */
enum style { PLAIN, PERSISTENT, STYLES };

/* For each habit and strength, the chance of that strength and of the choices so far. */
struct habits {
    double chances[HABITS][STRENGTHS];
};

struct rival_model {
    const struct history *history;
    const struct tuning *tuning;
    int seat; /* our own */
    struct habits priors[STYLES];
    double rates[HABITS][2][STRENGTHS]; /* of not following a habit, and of following it */
};

void mzi_rival_model_init(struct rival_model *model, const struct history *history, int seat,
                          const struct tuning *tuning);

/* The chance of all that the others have done, up to a factor that is the same for every deal. It
 * is never 0, so no guess about a seat can overrule a fact. */
double mzi_likelihood(const struct rival_model *model, const mzc_clue_cards *deal);

#endif
