#include "clue/conformance/candidate.h"

void mzi_trial_reset(struct trial *trial)
{
    for (int player = 0; player < MZC_CLUE_PLAYERS; player++)
        trial_stand(trial, player, (mzc_clue_place){.cell = trial->board->starts[player]});
}

mzc_clue_verdict mzi_trial_verdict(const struct trial *trial)
{
    const struct move move = trial_move(trial);
    return mzi_judge_move(&move);
}

static void write_state(const mzc_clue_state *state, struct buffer *out)
{
    char *text;
    if (mzc_clue_state_format(state, &text) == MZC_OK)
        mzi_buffer_add_string(out, text);
    else
        out->failed = true;
    mzc_string_free(text);
}

void mzi_trial_write(const struct trial *trial, struct buffer *out)
{
    mzc_clue_verdict verdict = mzi_trial_verdict(trial);
    write_state(&trial->before, out);
    mzi_buffer_printf(out, " %d %d ", trial->player, trial->roll);
    write_state(&trial->after, out);
    mzi_buffer_add_string(out, verdict == MZC_CLUE_VALID ? " " : " invalid ");
    mzi_buffer_add_string(out, mzc_clue_verdict_name(verdict));
}
