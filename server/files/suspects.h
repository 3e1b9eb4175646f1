/* Columns that are ignored, unless what they hold shows that they were meant for a parameter. */
#ifndef SUSPECTS_H
#define SUSPECTS_H

#include "files/headings.h"

struct suspect {
    size_t place, end; /* the first field of a row, and the one after the last */
    struct span name;
    enum parameter parameter;
    enum use use;
    enum parameter owner; /* the cell that it may give all or half of, if its heading says */
};

/* Fails if the row's question may be wrong without the field. Other columns give what is named. */
bool suspect_check(const struct suspect *suspect, struct span field, parameter_set named,
                   const struct question *question, struct problem *problem);

#endif
