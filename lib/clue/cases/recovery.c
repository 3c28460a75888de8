#include "clue/cases/recovery.h"

#include "clue/cases/grammar.h"

/* Each of these is a number of brackets, opening and closing alike. */
enum {
    PAIR_BRACKETS = 2,
    STATE_BRACKETS = PAIR_BRACKETS * MZC_CLUE_PLAYERS + 2,
    CASE_BRACKETS = 2 * STATE_BRACKETS,
    MOST_OF_STATE = STATE_BRACKETS - 2 * PAIR_BRACKETS,
    MOST_OF_CASE = STATE_BRACKETS + STATE_BRACKETS / 2,
    FEWEST_IN_CASE = CASE_BRACKETS - PAIR_BRACKETS, /* One pair is missing. */
    TOO_MANY_FOR_CASE = CASE_BRACKETS + 2 * PAIR_BRACKETS,
};

struct outline {
    size_t brackets;
    bool opens_state;      /* The line starts with two opening brackets. */
    bool state_and_player; /* A state begins on the line, and a player follows it. */
};

static bool take_bracket(struct span *rest, bool (*is_kind)(char))
{
    skip_separators(rest, false);
    if (span_is_empty(*rest) || !is_kind(*rest->start))
        return false;
    rest->start++;
    return true;
}

static bool starts_with_two(struct span rest, bool (*is_kind)(char))
{
    bool first = take_bracket(&rest, is_kind);
    return first && take_bracket(&rest, is_kind);
}

/* Whether `rest` starts with "))" and a player. In ")) 15 0)" that is rather the row of a pair
 * whose opening bracket was mistyped. */
static bool starts_with_player_after_state(struct span rest)
{
    if (!starts_with_two(rest, is_closing_bracket))
        return false;
    while (take_bracket(&rest, is_closing_bracket))
        continue;
    int player;
    if (!mzi_take_player(&rest, &player))
        return false;
    skip_separators(&rest, false);
    take_atom(&rest);
    return !take_bracket(&rest, is_closing_bracket);
}

static bool is_bracket(char c)
{
    return is_opening_bracket(c) || is_closing_bracket(c);
}

/* Whether a state that ends with the line's `count`th bracket began on that line. */
static bool began_on_line(const struct tally *tally, bool opens_state, size_t count)
{
    /* A doubled bracket can make the rest of an unfinished state look like a short new one. */
    bool is_the_rest =
        tally->brackets > PAIR_BRACKETS && tally->brackets + count == STATE_BRACKETS + 1;
    return count >= STATE_BRACKETS || (opens_state && !is_the_rest);
}

static struct outline outline_of(const struct tally *tally, struct span line)
{
    struct outline outline = {.opens_state = starts_with_two(line, is_opening_bracket)};
    for (const char *at = line.start; at < line.end; at++) {
        if (!is_bracket(*at))
            continue;
        outline.brackets++;
        /* Stopping at a case's worth keeps a long run of brackets from taking quadratic time. */
        if (outline.brackets <= CASE_BRACKETS &&
            began_on_line(tally, outline.opens_state, outline.brackets + 1))
            outline.state_and_player |= starts_with_player_after_state((struct span){at, line.end});
    }
    return outline;
}

void mzi_tally_add(struct tally *tally, struct span line)
{
    struct span text = mzi_span_trim(line);
    tally->ends_closed = !span_is_empty(text) && is_closing_bracket(text.end[-1]);
    tally->after_blank = false;
    for (const char *at = line.start; at < line.end; at++)
        tally->brackets += is_bracket(*at);
}

/* Whether a line has just the brackets that are missing from a state or a case. If so, a blank
 * line before it was itself the typo. */
static bool completes(const struct tally *tally, struct outline line)
{
    if (tally->ends_closed && line.opens_state) /* No player and roll came between the states. */
        return false;
    size_t total = tally->brackets + line.brackets;
    return tally->brackets > 0 && (total == STATE_BRACKETS || total == CASE_BRACKETS);
}

bool mzi_begins_new_case(const struct tally *tally, struct span line)
{
    struct outline outline = outline_of(tally, line);
    if (outline.state_and_player)
        return true;
    if (outline.brackets >= MOST_OF_CASE && (outline.opens_state || tally->brackets == 0))
        return true;
    /* Any other state is the old case's second, unless that case has ended or has no room left. */
    bool has_state = outline.opens_state || outline.brackets >= MOST_OF_STATE;
    bool set_apart = tally->after_blank && !completes(tally, outline);
    return has_state && (set_apart || tally->brackets >= FEWEST_IN_CASE ||
                         tally->brackets + outline.brackets >= TOO_MANY_FOR_CASE);
}
