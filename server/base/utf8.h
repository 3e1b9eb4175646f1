#ifndef UTF8_H
#define UTF8_H

#include "base/span.h"

/* Reads the character at the start of the text and returns its size; 0 if it is malformed. */
size_t utf8_decode(struct span text, uint32_t *character);

/* Writes up to four bytes and returns their end. */
char *utf8_encode(char *out, uint32_t character);

/* Copies as much as fits and terminates it. Tabs and line ends become spaces, malformed bytes and
 * other control characters U+FFFD, and a cut is marked by an ellipsis, so it is fit to be shown. */
void utf8_clean(char *out, size_t capacity, struct span text);

#endif
