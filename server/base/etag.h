#ifndef ETAG_H
#define ETAG_H

#include "base/span.h"

struct etag {
    char text[sizeof "\"0123456789abcdef\""];
};

/* A strong tag, the same on every replica, because it depends on the bytes alone. */
struct etag etag_of(struct span body);

/* Whether an If-None-Match header lists the tag. */
bool etag_is_listed(const struct etag *etag, struct span header);

#endif
