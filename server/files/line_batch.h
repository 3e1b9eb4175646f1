/* A batch with one question a line, perhaps under titles, a header and a count. */
#ifndef LINE_BATCH_H
#define LINE_BATCH_H

#include "files/body.h"
#include "files/header.h"
#include "files/lines.h"

struct line_batch {
    struct batch_reader reader;
    struct span ignored;
    struct lines lines;
    struct span first, latest; /* the text of a question */
    struct columns columns;    /* what a line holds if it is read by position */
    struct header header;
    bool has_header, has_quoted_rows;
    bool allows_position;  /* for a row that does not fit the header */
    bool prefers_position; /* for every line, since that is faster */
    bool may_be_plain;
};

/* Passes what stands above the first question, and makes sure that one follows. */
bool line_batch_open(struct line_batch *batch, struct problem *problem);

#endif
