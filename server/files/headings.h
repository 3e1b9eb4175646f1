/* The words that may head a column, and what they mean. */
#ifndef HEADINGS_H
#define HEADINGS_H

#include "files/columns.h"

struct heading {
    enum parameter meaning; /* P_X or P_Y for half of any cell; NO_PARAMETER for nothing */
    enum parameter owner;   /* of a half: P_FROM or P_TO, if the heading says which */
    bool is_row, is_xy;     /* the half is called row; it is called x or y */
    bool is_phrase;         /* such as "Start square", which a title may hold too */
    bool is_doubtful;       /* it only looks like its meaning */
};

/* In a header that counts from zero, x0 is the first cell's and x1 the second's. */
struct heading heading_read(struct span text, const struct route *route, bool counts_from_zero);
bool header_counts_from_zero(struct span line);

/* True for a line without digits, and for one whose only digits are in x1, y1, x2 and y2. */
bool is_all_words(struct span line);

/* False if such a line names the columns, or x and y, in another order. */
bool header_agrees(struct span line, const struct columns *columns);

#endif
