/* What players and cards are called, and which of them a typed name can mean. */
#ifndef MZI_NOTEBOOK_LOG_NAMES_H
#define MZI_NOTEBOOK_LOG_NAMES_H

#include "core/buffer.h"
#include "core/span.h"
#include "notebook/setup.h"

enum { LONGEST_NAME = 64 }; /* in characters */

/* Each is safe to print. Those past the last player or card are NULL. */
struct names {
    const char *players[MZC_CLUE_MAX_SEATS];
    const char *cards[MZC_CLUE_MAX_CARDS];
};

/* A roster is the players or the cards among which a name is looked up. A set of players has a bit
 * for each, as a set of cards has. */
struct roster {
    const char *const *names;
    uint32_t members;
    bool has_aliases;
    const char *noun; /* such as "player" */
};

static inline struct roster with_members(struct roster roster, uint32_t members)
{
    roster.members = members;
    return roster;
}

/* Static names, for a notebook without a log. */
struct names mzi_default_names(const struct setup *setup);

/* Whether two names are the same but for case, blanks and dots. */
bool mzi_same_name(struct span a, const char *b);

/* The members that `typed` fits best: as a whole name, or else as a whole alias, as the beginning
 * of a name or of one of its words, or last as the beginning of an alias. If none does, it tries
 * again without heed to accents and the like. */
uint32_t mzi_match_name(struct roster roster, struct span typed);

/* The same, but only for a whole name or alias. */
uint32_t mzi_match_whole_name(struct roster roster, struct span typed);

/* Writes the members as "Ann, Bo or Cy", where `last_joint` is " or ". */
void mzi_write_roster(struct buffer *out, struct roster roster, const char *last_joint);

#endif
