/* The lines of a batch that are questions. */
#ifndef LINES_H
#define LINES_H

#include "request/columns.h"

struct lines {
    struct span rest;
    size_t number; /* of the line given last, from 1 */
};

/* Passes the title, header and count, and makes sure that a question follows. */
bool lines_open(struct lines *lines, struct span body, const struct columns *columns,
                struct problem *problem);

/* Passes empty rows and comments; false at the end. */
bool lines_next(struct lines *lines, struct span *line);

#endif
