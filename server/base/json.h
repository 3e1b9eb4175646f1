/* jansson's memory, and its way into a buffer. */
#ifndef JSON_H
#define JSON_H

#include "base/buffer.h"

#include <jansson.h>

/* Gives jansson a small arena in each thread. Call it before any other use of jansson; after that
 * a value must be freed by the thread that made it. */
void json_memory_install(void);

/* Writes the value compactly and releases it. A null value fails the buffer. */
void json_write(struct buffer *out, json_t *value, size_t flags);

#endif
