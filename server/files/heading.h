/* Titles and headers above the first question of a line batch. */
#ifndef HEADING_H
#define HEADING_H

#include "files/columns.h"

/* The parameter that a header's word names, or NO_PARAMETER. P_X and P_Y are halves of any cell. */
enum parameter heading_synonym(struct span word);

/* True for a line without digits, and for one whose only digits are in x1, y1, x2 and y2. */
bool is_heading(struct span line);

/* False if the line is a header that names the columns, or x and y, in another order. */
bool heading_agrees(struct span line, const struct columns *columns);

#endif
