/* Questions in JSON: one, an array of them, or JSON Lines. jansson is given one at a time, and only
 * after its size is known, because a tree can take 77 times the memory of its text. */
#ifndef JSON_H
#define JSON_H

#include "files/batch_reader.h"

/* Gives the members of a text that is one object to the arguments, spelled as in a query. */
bool json_question_read(struct span text, struct arguments *arguments, struct problem *problem);

/* The object that the text begins with, going by its brackets alone; all of it if that is none. */
struct span json_cut_object(struct span *rest);

/* Adds a hint to a problem about JSON that has lost its quotes. */
void advise_on_quoting(struct problem *problem);

struct json_batch {
    struct batch_reader reader;
    struct span body, rest;
    const char *latest; /* where the latest question begins */
    size_t count;       /* of the questions begun */
};

/* The body must be a BODY_JSON_BATCH or BODY_JSON_LINES. */
void json_batch_open(struct json_batch *batch, struct span body);

#endif
