#include "cards/deck.h"

#include "core/macros.h"

const char *mzc_clue_category_name(mzc_clue_category category)
{
    static const char *const names[] = {"suspects", "weapons", "rooms"};
    return NAME_IN(names, category);
}

const char *const *mzi_standard_cards(int category)
{
    static const char *const suspects[] = {"Scarlet", "Mustard", "White", "Green",
                                           "Peacock", "Plum",    NULL};
    static const char *const weapons[] = {"Candlestick", "Knife",  "Lead Pipe", "Revolver",
                                          "Rope",        "Wrench", NULL};
    static const char *const rooms[] = {
        "Ballroom", "Billiard Room", "Conservatory", "Dining Room", "Hall",
        "Kitchen",  "Library",       "Lounge",       "Study",       NULL};
    static const char *const *const deck[] = {suspects, weapons, rooms};
    return deck[category];
}

int mzi_standard_count(int category)
{
    int count = 0;
    while (mzi_standard_cards(category)[count])
        count++;
    return count;
}

const struct alias mzi_aliases[] = {
    {"Scarlet", "Scarlett"},
    {"Scarlet", "Miss Scarlet"},
    {"Scarlet", "Miss Scarlett"},
    {"Scarlet", "Ms Scarlet"},
    {"Scarlet", "Ms Scarlett"},
    {"Mustard", "Colonel Mustard"},
    {"Mustard", "Col Mustard"},
    {"White", "Mrs White"},
    {"White", "Missus White"},
    {"Green", "Mr Green"},
    {"Green", "Mister Green"},
    {"Green", "Reverend Green"},
    {"Green", "Rev Green"},
    {"Peacock", "Mrs Peacock"},
    {"Peacock", "Missus Peacock"},
    {"Plum", "Professor Plum"},
    {"Plum", "Prof Plum"},
    {"Knife", "Dagger"},
    {"Lead Pipe", "Lead Piping"},
    {"Revolver", "Pistol"},
    {"Revolver", "Gun"},
    {"Wrench", "Spanner"},
    {0},
};
