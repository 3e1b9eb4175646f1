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

/* Reads the next object of a batch that has not ended. */
bool json_batch_next(struct json_batch *batch, struct arguments *arguments,
                     struct problem *problem);

#endif
