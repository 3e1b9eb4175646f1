/* Text as eight bytes in one number, the first byte lowest. One step then does the work of eight
 * turns of a loop, and has no branch for the processor to guess wrong. */
#ifndef EIGHT_BYTES_H
#define EIGHT_BYTES_H

#include <endian.h>
#include <stdint.h>
#include <string.h>

#define IN_EACH_BYTE(value) (UINT64_MAX / 0xFF * (value))

static inline uint64_t eight_at(const void *at) {
    uint64_t eight;
    memcpy(&eight, at, sizeof eight);
    return le64toh(eight);
}

/* Each of the next three counts such bytes from the start: 0 to 8. A carry or borrow can spoil only
 * bytes after the first that ends the count. */

static inline int eight_zeros(uint64_t eight) {
    return eight == 0 ? 8 : __builtin_ctzll(eight) / 8;
}

/* Only a byte below the space gains its top bit when a space is taken from it. */
static inline int eight_printables(uint64_t eight) {
    return eight_zeros((eight - IN_EACH_BYTE(' ')) & ~eight & IN_EACH_BYTE(0x80));
}

static inline int eight_digits(uint64_t eight) {
    const uint64_t values = eight ^ IN_EACH_BYTE('0');
    return eight_zeros((values | (values + IN_EACH_BYTE(0x80 - 10))) & IN_EACH_BYTE(0x80));
}

/* The number that the first 1 to 8 digits spell. They are joined in twos, fours and then all. */
static inline uint64_t eight_number(uint64_t eight, int digits) {
    const uint64_t ones = (eight ^ IN_EACH_BYTE('0')) << 8 * (8 - digits);
    const uint64_t twos = (ones * 10 + (ones >> 8)) & 0x00FF00FF00FF00FF;
    const uint64_t fours = (twos * 100 + (twos >> 16)) & 0x0000FFFF0000FFFF;
    return (fours * 10000 + (fours >> 32)) & 0xFFFFFFFF;
}

#endif
