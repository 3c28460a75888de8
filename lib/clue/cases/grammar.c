#include "clue/cases/grammar.h"

struct span mzi_strip_comment(struct span line)
{
    for (const char *mark = ";#"; *mark; mark++) {
        const char *found = memchr(line.start, *mark, span_length(line));
        if (found)
            line.end = found;
    }
    return line;
}

bool mzi_take_player(struct span *rest, int *out)
{
    if (take_integer(rest, out))
        return true;
    struct span after = *rest;
    if (!mzi_player_named(take_atom(&after), out))
        return false;
    *rest = after;
    return true;
}

/* Steps over the name of a verdict from `first` to `last`, in any case. */
static bool take_verdict(struct span *rest, mzc_clue_verdict first, mzc_clue_verdict last,
                         mzc_clue_verdict *out)
{
    struct span after = *rest;
    struct span word = take_atom(&after);
    for (mzc_clue_verdict verdict = first; verdict <= last; verdict++) {
        if (mzi_span_is(word, mzc_clue_verdict_name(verdict))) {
            *out = verdict;
            *rest = after;
            return true;
        }
    }
    return false;
}

static bool take_part(struct draft *draft, struct span *rest, bool strict)
{
    mzc_clue_case *move = &draft->move;
    switch (draft->part) {
    case PART_BEFORE:
        return mzi_scan_state(&draft->scanner, rest, strict, &move->before);
    case PART_PLAYER:
        return mzi_take_player(rest, &move->player);
    case PART_ROLL:
        return take_integer(rest, &move->roll);
    case PART_AFTER:
        return mzi_scan_state(&draft->scanner, rest, strict, &move->after);
    case PART_VERDICT:
        return take_verdict(rest, MZC_CLUE_VALID, MZC_CLUE_INVALID, &move->expected);
    case PART_REASON:
        return take_verdict(rest, MZC_CLUE_BAD_PLAYER, MZC_CLUE_NO_EXACT_PATH, &move->expected);
    default:
        return false;
    }
}

void mzi_scan_case(struct draft *draft, struct span *rest, bool strict)
{
    for (;;) {
        skip_separators(rest, strict);
        if (span_is_empty(*rest) || !take_part(draft, rest, strict))
            return;
        draft->part = draft->move.expected == MZC_CLUE_VALID ? PART_NONE : draft->part + 1;
        draft->scanner = (struct scanner){0};
    }
}

struct phrase mzi_draft_expectation(const struct draft *draft)
{
    static const struct phrase phrases[] = {
        [PART_PLAYER] = {"a player (0 to 5, or a name such as Scarlet)"},
        [PART_ROLL] = {"a roll"},
        [PART_VERDICT] = {"\"valid\", \"invalid\" or the end of the line after a case"},
        [PART_REASON] = {"a reason such as \"too-far\", or the end of the line"},
        [PART_NONE] = {"the end of the line after the verdict"},
    };
    if (draft->part == PART_BEFORE)
        return mzi_scanner_expectation(&draft->scanner, &draft->move.before);
    if (draft->part == PART_AFTER)
        return mzi_scanner_expectation(&draft->scanner, &draft->move.after);
    return phrases[draft->part];
}
