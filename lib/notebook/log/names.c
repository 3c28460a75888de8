#include "notebook/log/names.h"

#include "core/unicode.h"

/* ---- Default names ---- */

#define ONE_TO_NINE(stem)                                                                          \
    stem "1", stem "2", stem "3", stem "4", stem "5", stem "6", stem "7", stem "8", stem "9"
#define ONE_TO_THIRTY(stem)                                                                        \
    ONE_TO_NINE(stem), stem "10", ONE_TO_NINE(stem "1"), stem "20", ONE_TO_NINE(stem "2"), stem "30"

struct names mzi_default_names(const struct setup *setup)
{
    static const char *const players[MZC_CLUE_MAX_SEATS] = {ONE_TO_NINE("Player "), "Player 10"};
    /* The other two categories have at least a card each. */
    static const char *const numbered[CATEGORIES][MZC_CLUE_MAX_CARDS - 2] = {
        {ONE_TO_THIRTY("Suspect ")}, {ONE_TO_THIRTY("Weapon ")}, {ONE_TO_THIRTY("Room ")}};
    struct names names = {0};
    for (int player = 0; player < setup->players; player++)
        names.players[player] = players[player];
    for (int category = 0; category < CATEGORIES; category++) {
        mzc_clue_cards cards = setup->categories[category];
        bool standard = count_cards(cards) == mzi_standard_count(category);
        const char *const *next = standard ? mzi_standard_cards(category) : numbered[category];
        FOR_EACH_CARD (card, cards)
            names.cards[card] = *next++;
    }
    return names;
}

/* ---- Comparing ---- */

enum { NO_BREAK_SPACE = 0xA0 };

/* Lower case, for the common letters of the Latin, Greek and Cyrillic alphabets. */
static uint32_t fold_case(uint32_t c)
{
    static const struct {
        uint32_t first, last, step, first_lower;
    } capitals[] = {
        {'A', 'Z', 1, 'a'},       {0x0C0, 0x0D6, 1, 0x0E0}, {0x0D8, 0x0DE, 1, 0x0F8},
        {0x100, 0x12E, 2, 0x101}, {0x132, 0x136, 2, 0x133}, {0x139, 0x147, 2, 0x13A},
        {0x14A, 0x176, 2, 0x14B}, {0x178, 0x178, 1, 0x0FF}, {0x179, 0x17D, 2, 0x17A},
        {0x218, 0x21A, 2, 0x219}, {0x386, 0x386, 1, 0x3AC}, {0x388, 0x38A, 1, 0x3AD},
        {0x38C, 0x38C, 1, 0x3CC}, {0x38E, 0x38F, 1, 0x3CD}, {0x391, 0x3AB, 1, 0x3B1},
        {0x3C2, 0x3C2, 1, 0x3C3}, {0x400, 0x40F, 1, 0x450}, {0x410, 0x42F, 1, 0x430},
    };
    for (size_t i = 0; i < COUNT_OF(capitals) && c >= capitals[i].first; i++)
        if (c <= capitals[i].last && (c - capitals[i].first) % capitals[i].step == 0)
            return c - capitals[i].first + capitals[i].first_lower;
    return c;
}

static bool is_ignored(uint32_t c)
{
    return c == ' ' || c == '\t' || c == '.' || c == NO_BREAK_SPACE;
}

static uint32_t take_char(struct span *rest)
{
    return (unsigned char)*rest->start < ASCII_END ? (uint32_t)*rest->start++ : mzi_utf8_take(rest);
}

/* Takes the next character that counts, in lower case. */
static bool take_letter(struct span *rest, uint32_t *out)
{
    while (!span_is_empty(*rest)) {
        *out = fold_case(take_char(rest));
        if (!is_ignored(*out))
            return true;
    }
    return false;
}

/* What counts of a typed name. One that is too long is cut off where it can no longer fit. */
struct key {
    uint32_t letters[LONGEST_NAME + 1];
    size_t length;
};

static void make_key(struct span name, struct key *key)
{
    key->length = 0;
    while (key->length < COUNT_OF(key->letters) && take_letter(&name, &key->letters[key->length]))
        key->length++;
}

/* From the best to the worst. */
enum fit { WHOLE_NAME, WHOLE_ALIAS, PART_OF_NAME, PART_OF_ALIAS, NO_FIT };

/* Gives `whole` if `name` is just what was typed, and `part` if it begins so. */
static enum fit fit_start(struct span name, const struct key *typed, enum fit whole, enum fit part)
{
    uint32_t letter;
    for (size_t i = 0; i < typed->length; i++)
        if (!take_letter(&name, &letter) || letter != typed->letters[i])
            return NO_FIT;
    return take_letter(&name, &letter) ? part : whole;
}

bool mzi_same_name(struct span a, const char *b)
{
    struct key key;
    make_key(a, &key);
    return fit_start(span_of(b), &key, WHOLE_NAME, NO_FIT) == WHOLE_NAME;
}

static enum fit fit_name(struct span name, const struct key *typed)
{
    enum fit fit = fit_start(name, typed, WHOLE_NAME, PART_OF_NAME);
    while (fit == NO_FIT && !span_is_empty(name)) {
        uint32_t c = take_char(&name);
        if (is_ignored(c) || c == '-')
            fit = fit_start(name, typed, PART_OF_NAME, PART_OF_NAME);
    }
    return fit;
}

static uint32_t members_named(struct roster roster, const char *name)
{
    FOR_EACH_CARD (member, roster.members)
        if (mzi_same_name(span_of(name), roster.names[member]))
            return MZC_CLUE_CARD(member);
    return 0;
}

uint32_t mzi_match_name(struct roster roster, struct span typed)
{
    struct key key;
    make_key(typed, &key);
    uint32_t fitting[NO_FIT + 1] = {0};
    FOR_EACH_CARD (member, roster.members)
        fitting[fit_name(span_of(roster.names[member]), &key)] |= MZC_CLUE_CARD(member);
    for (size_t i = 0; roster.has_aliases && mzi_aliases[i].name; i++) {
        enum fit fit = fit_start(span_of(mzi_aliases[i].alias), &key, WHOLE_ALIAS, PART_OF_ALIAS);
        if (fit != NO_FIT)
            fitting[fit] |= members_named(roster, mzi_aliases[i].name);
    }
    for (int fit = 0; key.length > 0 && fit < NO_FIT; fit++)
        if (fitting[fit])
            return fitting[fit];
    return 0;
}

void mzi_write_roster(struct buffer *out, struct roster roster, const char *last_joint)
{
    int left = count_cards(roster.members);
    FOR_EACH_CARD (member, roster.members) {
        mzi_buffer_add_string(out, roster.names[member]);
        if (--left > 0)
            mzi_buffer_add_string(out, left == 1 ? last_joint : ", ");
    }
}
