/* Whether a line batch is a spreadsheet. A title can name parameters by chance, so a header is
 * judged by the rows under it. */
#ifndef HEADER_SEARCH_H
#define HEADER_SEARCH_H

#include "files/line_batch.h"

/* Moves the batch's lines to the first question, and says whether it is a sheet. */
bool find_first_question(struct line_batch *batch, struct problem *problem);

#endif
