/* What stands above the first question of a line batch: titles, a header and a count. */
#ifndef PREAMBLE_H
#define PREAMBLE_H

#include "files/batch_reader.h"
#include "files/sheet.h"

struct preamble {
    bool is_sheet;         /* its header decides the columns */
    bool has_unfit_header; /* it would, but for the number of fields under it */
    struct sheet sheet;
};

/* Moves the lines to the first question, and makes sure that there is one. Of the reader, only its
 * parser's steps change. */
bool preamble_read(struct preamble *preamble, struct lines *lines,
                   const struct batch_reader *reader, const struct columns *columns,
                   struct problem *problem);

#endif
