/* A batch in JSON: an array of questions. */
#ifndef JSON_BATCH_H
#define JSON_BATCH_H

#include "parse/batch_reader.h"

struct json_batch {
    struct batch_reader reader;
    struct span rest;
    size_t count; /* of the questions begun */
};

/* The body must be a BODY_JSON_BATCH. */
void json_batch_open(struct json_batch *batch, struct span body);

#endif
