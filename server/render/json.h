#ifndef RENDER_JSON_H
#define RENDER_JSON_H

#include "base/buffer.h"

#include <jansson.h>

/* Writes the value compactly and releases it. A null value fails the buffer. */
void json_write(struct buffer *out, json_t *value, size_t flags);

#endif
