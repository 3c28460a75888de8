#include "clue/cases/recovery.h"

#include "clue/cases/grammar.h"

/* Numbers of brackets. */
enum {
    IN_PAIR = 2,
    IN_STATE = IN_PAIR * MZC_CLUE_PLAYERS + 2,
    IN_CASE = 2 * IN_STATE,
    MOST_OF_STATE = IN_STATE - 2 * IN_PAIR,
    MOST_OF_CASE = IN_STATE + IN_STATE / 2,
    FEWEST_IN_CASE = IN_CASE - IN_PAIR, /* a pair is missing */
    TOO_MANY_FOR_CASE = IN_CASE + 2 * IN_PAIR,
};

struct outline {
    size_t brackets;
    bool opens_state;      /* it starts with two opening brackets */
    bool state_and_player; /* it has a state from its beginning, and then a player */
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
static bool began_on_line(const struct stretch *stretch, bool opens_state, size_t count)
{
    /* A doubled bracket can make the rest of the stretch's state look like a short one. */
    bool is_the_rest = stretch->brackets > IN_PAIR && stretch->brackets + count == IN_STATE + 1;
    return count >= IN_STATE || (opens_state && !is_the_rest);
}

static struct outline outline_of(const struct stretch *stretch, struct span line)
{
    struct outline outline = {.opens_state = starts_with_two(line, is_opening_bracket)};
    for (const char *at = line.start; at < line.end; at++) {
        if (!is_bracket(*at))
            continue;
        outline.brackets++;
        /* Stopping at a case's worth keeps a long run of brackets from taking quadratic time. */
        if (outline.brackets <= IN_CASE &&
            began_on_line(stretch, outline.opens_state, outline.brackets + 1))
            outline.state_and_player |= starts_with_player_after_state((struct span){at, line.end});
    }
    return outline;
}

void mzi_stretch_add(struct stretch *stretch, struct span line)
{
    struct span text = mzi_span_trim(line);
    stretch->ends_closed = !span_is_empty(text) && is_closing_bracket(text.end[-1]);
    stretch->after_blank = false;
    for (const char *at = line.start; at < line.end; at++)
        stretch->brackets += is_bracket(*at);
}

/* Whether a line has just the brackets that a stretch lacks of a state or of a case. Then a
 * blank line before it was itself the typo. */
static bool completes(const struct stretch *stretch, struct outline line)
{
    if (stretch->ends_closed && line.opens_state) /* no player and roll came between */
        return false;
    size_t total = stretch->brackets + line.brackets;
    return stretch->brackets > 0 && (total == IN_STATE || total == IN_CASE);
}

bool mzi_begins_new_case(const struct stretch *stretch, struct span line)
{
    struct outline outline = outline_of(stretch, line);
    if (outline.state_and_player)
        return true;
    if (outline.brackets >= MOST_OF_CASE && (outline.opens_state || stretch->brackets == 0))
        return true;
    /* Any other state is the second one of the stretch, unless that has no room for it. */
    bool has_state = outline.opens_state || outline.brackets >= MOST_OF_STATE;
    bool set_apart = stretch->after_blank && !completes(stretch, outline);
    return has_state && (set_apart || stretch->brackets >= FEWEST_IN_CASE ||
                         stretch->brackets + outline.brackets >= TOO_MANY_FOR_CASE);
}
