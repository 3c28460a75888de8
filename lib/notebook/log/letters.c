#include "notebook/log/letters.h"

#include "core/macros.h"

#include <string.h>

uint32_t mzi_fold_case(uint32_t c)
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

uint32_t mzi_drop_accent(uint32_t c)
{
    /* Each run has the plain letter, or "-", for every character from `first` on. */
    static const struct {
        uint32_t first;
        const char *letters;
    } runs[] = {
        {0x0E0, "aaaaaa-ceeeeiiii-nooooo-ouuuuy-y"},
        {0x100, "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii--jjkk-llllllllllnnnnnn---"},
        {0x14C, "oooooo--rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzz"},
        {0x1A0, "oo-------------uu"},
        {0x218, "sstt"},
        {0x1EA0, "aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeeeeeeeeeeeiiii"},
        {0x1ECC, "oooooooooooooooooooooooouuuuuuuuuuuuuuyyyyyyyy"},
    };
    static const uint16_t greek_and_cyrillic[][2] = {
        {0x3AC, 0x3B1}, {0x3AD, 0x3B5}, {0x3AE, 0x3B7}, {0x3AF, 0x3B9},
        {0x3CA, 0x3B9}, {0x3CB, 0x3C5}, {0x3CC, 0x3BF}, {0x3CD, 0x3C5},
        {0x3CE, 0x3C9}, {0x439, 0x438}, {0x451, 0x435}, {0x457, 0x456},
    };
    for (size_t i = 0; i < COUNT_OF(runs) && c >= runs[i].first; i++)
        if (c - runs[i].first < strlen(runs[i].letters) &&
            runs[i].letters[c - runs[i].first] != '-')
            return (uint32_t)runs[i].letters[c - runs[i].first];
    for (size_t i = 0; i < COUNT_OF(greek_and_cyrillic) && c >= greek_and_cyrillic[i][0]; i++)
        if (c == greek_and_cyrillic[i][0])
            return greek_and_cyrillic[i][1];
    return c;
}
