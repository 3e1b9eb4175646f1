/* Questions in JSON. jansson is given one question at a time, and only after its size is known,
 * because a whole tree can take 77 times the memory of its text. */
#ifndef JSON_BODY_H
#define JSON_BODY_H

#include "request/arguments.h"

enum {
    MAX_JSON_VALUES = 100000
};

/* Reads a body that is one object. */
bool json_body_read(struct span body, struct arguments *arguments, struct problem *problem);

struct json_batch {
    struct span rest;
    bool ended;
};

/* The body must be a BODY_JSON_BATCH. */
bool json_batch_open(struct json_batch *batch, struct span body, struct problem *problem);

/* The text of the next element of a batch that has not ended, for json_body_read(). */
struct span json_batch_peek(const struct json_batch *batch);

/* Moves past that text and the comma or bracket after it. */
bool json_batch_pass(struct json_batch *batch, struct span element, struct problem *problem);

#endif
