/* A batch with one question a line, perhaps under a title, a header and a count. */
#ifndef LINE_BATCH_H
#define LINE_BATCH_H

#include "parse/batch_reader.h"
#include "parse/columns.h"

struct lines {
    struct span rest;
    size_t number; /* of the line given last, from 1 */
};

struct line_batch {
    struct batch_reader reader;
    struct lines lines;
    struct columns columns;
};

/* Passes what stands above the first question, and makes sure that one follows. */
bool line_batch_open(struct line_batch *batch, struct span body, struct problem *problem);

#endif
