#ifndef CHEAT_SHEET_H
#define CHEAT_SHEET_H

#include "dispatch/routes.h"

/* One screen of help for someone with curl, made from the tables. */
void cheat_sheet_write(struct buffer *out, const struct routes *routes);

/* The heading of a topic's parameters, here and in the description. */
const char *topic_title(enum topic topic);

/* The members of a set that stand under the same heading as that topic. */
parameter_set set_under_title_of(parameter_set set, enum topic topic);

#endif
