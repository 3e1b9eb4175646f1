#ifndef PLAYGROUND_H
#define PLAYGROUND_H

#include "base/buffer.h"

/* The files of server/web as one page, so that they need no routes of their own. */
void playground_write(struct buffer *out);

#endif
