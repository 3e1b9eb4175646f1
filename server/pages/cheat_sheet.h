#ifndef CHEAT_SHEET_H
#define CHEAT_SHEET_H

#include "dispatch/routes.h"

/* One screen of help for someone with curl, made from the route table. */
void cheat_sheet_write(struct buffer *out, const struct routes *routes);

#endif
