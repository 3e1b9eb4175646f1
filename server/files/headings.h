/* What one heading says about the column under it. */
#ifndef HEADINGS_H
#define HEADINGS_H

#include "files/vocabulary.h"

/* A half is one of a cell's two coordinates. */
struct heading {
    enum parameter meaning; /* NO_PARAMETER for nothing */
    enum use use;
    enum parameter owner; /* of a half: P_FROM or P_TO, if the heading says which */
    bool is_row, is_xy;   /* the half is called row; it is called x or y */
    bool is_phrase;       /* such as "Start square", which a title may hold too */
};

/* In a header that counts from zero, x0 is the first cell's and x1 the second's. */
struct heading heading_read(struct span text, const struct route *route, bool counts_from_zero);

#endif
