/* A batch in JSON: an array of questions, or JSON Lines. */
#ifndef JSON_BATCH_H
#define JSON_BATCH_H

#include "files/batch_reader.h"

struct json_batch {
    struct batch_reader reader;
    struct span body, rest;
    const char *latest; /* where the latest question begins */
    size_t count;       /* of the questions begun */
};

/* The body must be a BODY_JSON_BATCH or BODY_JSON_LINES. */
void json_batch_open(struct json_batch *batch, struct span body);

#endif
