/* A batch with one question a line, perhaps under titles, a header and a count. */
#ifndef LINE_BATCH_H
#define LINE_BATCH_H

#include "files/preamble.h"

struct line_batch {
    struct batch_reader reader;
    struct span body;
    struct lines lines;
    struct span latest; /* the text of the question that was parsed last */
    struct columns columns;
    bool may_be_plain; /* its lines, going by the columns */
    struct preamble preamble;
};

/* Passes what stands above the first question, and makes sure that one follows. */
bool line_batch_open(struct line_batch *batch, struct span body, struct problem *problem);

#endif
