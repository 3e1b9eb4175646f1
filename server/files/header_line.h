/* What a whole line above the questions says, before it is known to be a header. */
#ifndef HEADER_LINE_H
#define HEADER_LINE_H

#include "files/columns.h"

/* The line without the "# " that NumPy puts before a header. Before a tab, # heads a column. */
struct span header_text(struct span line);

/* Whether it has x0 or r0. */
bool header_counts_from_zero(struct span line);

/* True for a line without digits, and for one whose only digits are in x1, y1, x2 and y2. */
bool is_all_words(struct span line);

/* False if such a line, or a comment, is a header that says that the columns have another order. */
bool header_agrees(struct span line, const struct columns *columns, enum notation notation);

#endif
