/* A logarithm that gives the same bits on every machine, as that of the C library does not. A
 * seed's game must not depend on a last digit. */
#ifndef MZI_CORE_LOGARITHM_H
#define MZI_CORE_LOGARITHM_H

#include <stdint.h>
#include <string.h>

/* The logarithm to base 2 of a normal number above 0, to within 1e-7. It splits off a power of two
 * that leaves a factor near 1, and sums the series of that factor's inverse hyperbolic tangent. */
static inline double portable_log2(double x)
{
    const uint64_t root_of_half = UINT64_C(0x3FE6A09E667F3BCD), exponent_one = UINT64_C(1) << 52;
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    int exponent = (int)((bits + 1024 * exponent_one - root_of_half) / exponent_one) - 1024;
    bits -= (uint64_t)exponent * exponent_one;
    memcpy(&x, &bits, sizeof x);
    double z = (x - 1) / (x + 1), zz = z * z;
    return exponent + z * (1 + zz * (1.0 / 3 + zz * (1.0 / 5 + zz * (1.0 / 7)))) *
                          2.8853900817779268; /* 2/ln 2 */
}

#endif
