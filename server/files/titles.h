/* What may stand above the first question when no header decides the columns. */
#ifndef TITLES_H
#define TITLES_H

#include "files/batch_reader.h"
#include "files/columns.h"
#include "files/lines.h"

/* Whether the line holds a question whose cells are on the board. It spoils the reader's arguments
 * and its parser's question. */
bool reads_as_question(struct batch_reader *reader, const struct columns *columns,
                       struct span line);

/* Passes the titles, a header in the expected order and a count, and makes sure that a question
 * follows. It refuses what only looks like a title. */
bool pass_titles(struct lines *lines, struct batch_reader *reader, const struct columns *columns,
                 struct problem *problem);

#endif
