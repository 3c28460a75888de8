#include "clue/conformance/candidate.h"

void mzi_candidate_reset(struct candidate *candidate)
{
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++)
        candidate_place_token(candidate, player,
                              (mzc_clue_place){.cell = candidate->board->starts[player]});
}

mzc_clue_verdict mzi_candidate_verdict(const struct candidate *candidate)
{
    const struct move move = candidate_move(candidate);
    return mzi_judge_move(&move);
}

void mzi_candidate_write(const struct candidate *candidate, struct buffer *out)
{
    mzc_clue_verdict verdict = mzi_candidate_verdict(candidate);
    mzi_write_state(out, &candidate->before);
    mzi_buffer_printf(out, " %d %d ", candidate->player, candidate->roll);
    mzi_write_state(out, &candidate->after);
    mzi_buffer_add_string(out, verdict == MZC_CLUE_VALID ? " " : " invalid ");
    mzi_buffer_add_string(out, mzc_clue_verdict_name(verdict));
}

static unsigned rulings_if(const struct candidate *candidate, unsigned flag)
{
    const struct move move = candidate_move(candidate);
    return candidate->flags & flag ? mzi_find_rulings(&move) : 0;
}

void mzi_candidate_end_line(const struct candidate *candidate, const char *rule, struct buffer *out)
{
    unsigned rulings = rulings_if(candidate, MZC_CLUE_MARK_RULINGS);
    if (rule || rulings)
        mzi_buffer_add_string(out, " ;");
    if (rule)
        mzi_buffer_printf(out, " %s", rule);
    for (unsigned bit = 1; bit <= rulings; bit <<= 1)
        if (rulings & bit)
            mzi_buffer_printf(out, " [ruling: %s]", mzc_clue_ruling_name((mzc_clue_ruling)bit));
    mzi_buffer_add_string(out, "\n");
}

bool mzi_candidate_is_left_out(const struct candidate *candidate)
{
    return rulings_if(candidate, MZC_CLUE_NO_RULINGS) != 0;
}
