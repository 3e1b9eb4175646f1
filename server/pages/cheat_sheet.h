#ifndef CHEAT_SHEET_H
#define CHEAT_SHEET_H

#include "base/buffer.h"

/* One screen of help for someone with curl, made from the route table. */
void cheat_sheet_write(struct buffer *out);

#endif
