/* The fixed words for phases and kinds of event, which records and questions use too. */
#include "core/macros.h"

#include <mazeclue/clue_game.h>

const char *mzc_clue_phase_name(mzc_clue_phase phase)
{
    static const char *const names[] = {
        [MZC_CLUE_PHASE_TURN] = "turn",       [MZC_CLUE_PHASE_MOVE] = "move",
        [MZC_CLUE_PHASE_SUGGEST] = "suggest", [MZC_CLUE_PHASE_SHOW] = "show",
        [MZC_CLUE_PHASE_END] = "end",         [MZC_CLUE_PHASE_OVER] = "over",
    };
    return NAME_IN(names, phase);
}

const char *mzc_clue_event_kind_name(mzc_clue_event_kind kind)
{
    static const char *const names[] = {
        [MZC_CLUE_ROLL] = "roll",       [MZC_CLUE_MOVE] = "move",
        [MZC_CLUE_PASSAGE] = "passage", [MZC_CLUE_STAY] = "stay",
        [MZC_CLUE_SUGGEST] = "suggest", [MZC_CLUE_PASS] = "pass",
        [MZC_CLUE_SHOW] = "show",       [MZC_CLUE_ACCUSE] = "accuse",
        [MZC_CLUE_END] = "end",         [MZC_CLUE_FORFEIT] = "forfeit",
        [MZC_CLUE_OVER] = "over",
    };
    return NAME_IN(names, kind);
}
