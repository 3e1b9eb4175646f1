/* Text from and for people: decoding it, making it fit to be shown, and telling the operator. */
#ifndef TEXT_H
#define TEXT_H

#include "base/buffer.h"

/* Reads the character at the start of the text and returns its size; 0 if it is malformed. */
size_t utf8_decode(struct span text, uint32_t *character);

/* Converts UTF-16 that begins with its byte-order mark into an empty buffer. False if it is
 * malformed, or if the buffer has failed. */
bool utf8_from_utf16(struct buffer *out, struct span text);

/* Copies as much as fits and terminates it. Tabs and line ends become spaces, malformed bytes and
 * other control characters U+FFFD, and a cut is marked by an ellipsis. */
void utf8_clean(char *out, size_t capacity, struct span text);

/* The start of a text, cleaned. */
struct excerpt {
    char text[64];
};

struct excerpt excerpt_of(struct span text);

/* Tells the operator, in one line on standard error, and returns false. */
__attribute__((format(printf, 1, 2))) bool complain(const char *format, ...);

#endif
