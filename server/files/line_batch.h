/* A batch with one question a line, perhaps under titles, a header and a count. */
#ifndef LINE_BATCH_H
#define LINE_BATCH_H

#include "files/batch_reader.h"
#include "files/sheet.h"

struct line_batch {
    struct batch_reader reader;
    struct span body;
    struct lines lines;
    struct span latest; /* the latest question's text */
    struct columns columns;
    bool may_be_plain;     /* its lines, going by the columns */
    bool is_sheet;         /* its header decides the columns */
    bool has_unfit_header; /* it would, but for the number of fields under it */
    struct sheet sheet;
};

/* Passes what stands above the first question, and makes sure that one follows. */
bool line_batch_open(struct line_batch *batch, struct span body, struct problem *problem);

#endif
