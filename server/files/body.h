/* What a body is, going by its first bytes, because clients label bodies wrongly. */
#ifndef BODY_H
#define BODY_H

#include "base/buffer.h"
#include "schema/problem.h"

enum {
    MAX_BODY_SIZE = 32 << 20
};

enum body_kind {
    BODY_JSON,
    BODY_JSON_BATCH,
    BODY_JSON_LINES,
    BODY_FORM,
    BODY_LINES
};

/* Gives the body as UTF-8 without a byte-order mark. UTF-16 goes into the buffer. */
bool body_decode(struct span body, struct buffer *converted, struct span *text,
                 struct problem *problem);

/* Other encodings are read as far as they are ASCII. This adds a hint to a problem whose line, or
 * else whose body, is in one, and returns false. */
bool advise_on_encoding(struct problem *problem, struct span text);

enum body_kind body_kind_of(struct span text);

#endif
